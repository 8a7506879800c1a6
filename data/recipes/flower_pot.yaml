name: flower pot
aliases: [plant pot]
keywords: [garden, container, terracotta, pot, plants]
description: An open pot that widens towards its rim, often with soil and a plant in it.
sizes:
  r: 0.1..0.2
  h: r*(1.4..2.3)
  base: r*(0.55..0.8)
  tall: h*(0.7..1.6)
  square: 0|0|0|1
define:
  pot:
    - {revolve: [[0, 0], [base, 0], [r, h]], wall: 0.07*r, square: square}
    - {cylinder: [2.14*r, 2.14*r, [0.85*h, h]], wall: 0.14*r, square: square, chance: 0.6}
  soil:
    - {revolve: [[0.97*base, 0.005], [0.97*(0.15*base + 0.85*r), 0.85*h]], square: square}
  urn:
    - {revolve: [[0, 0], [0.6*r, 0], [0.95*r, 0.3*h], [1.05*r, 0.6*h], [0.85*r, 0.88*h], [0.95*r, h]], wall: 0.06*r, smooth: true}
  leaves:
    - {ellipsoid: [tall*(0.14..0.24), 0.004, [0, tall*(0.6..1)]], turn: [5..65, 0, -20..20], at: [0, -0.1*r, 0.8*h], around: 9..15, vary: true}
  flowers:
    - around: 4..8
      vary: true
      sizes: {stem: tall*(0.7..1.1)}
      turn: [4..30, 0, 0]
      at: [0, 0, 0.7*h]
      parts:
        - {tube: [[0, 0, 0], [0, 0, stem]], radius: 0.025*r}
        - {ellipsoid: [0.55*r, 0.55*r, 0.3*r], at: [0, 0, stem]}
        - {ellipsoid: [0.3*r, 0.003, [0, r]], turn: [50, 0, -90..90], at: [0, 0, 0.4*stem]}
variants:
  leafy:
    weight: 3
    parts: [{use: pot}, {use: soil}, {use: leaves}]
  empty:
    weight: 3
    parts:
      - {use: pot}
      - {revolve: [[0, -0.01], [1.15*base, -0.01], [1.3*base, 0.1*h]], wall: 0.005, square: square, chance: 0.3}
  flowering:
    weight: 3
    parts: [{use: pot}, {use: soil}, {use: flowers}]
  bushy:
    weight: 2
    parts:
      - {use: pot}
      - {use: soil}
      - {tube: [[0, 0, 0.8*h], [0, 0, h + 0.6*tall]], radius: 0.06*r}
      - {ellipsoid: [0.45*r, 0.7*r, 0.003], turn: [-60..60, -60..60, 0], at: [r*(0.2..1.3), 0, h + tall*(0.1..0.9)], around: 26, vary: true}
  planted urn:
    weight: 2
    sizes: {h: r*(1.5..3)}
    parts: [{use: urn}, {one_of: [{use: leaves}, {use: flowers}]}]
  empty urn:
    parts: [{use: urn}]
  trough:
    sizes: {square: 1, base: 0.85*r, long: 1.5..3}
    parts:
      - {parts: [{use: pot}, {use: soil}], scale: [long, 1, 1]}
      - {use: leaves, at: [0.5*long*r, 0, 0], mirror: x, chance: 0.6}
