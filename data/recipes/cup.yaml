name: cup
keywords: [tableware, drink, drinkware, coffee, tea, beaker]
description: A small, open drinking vessel, with or without a handle.
sizes:
  r: 0.035..0.048
  h: r*(2.3..3.4)
  base: r*(0.62..0.85)
  wall: 0.002..0.004
define:
  beaker:
    - {revolve: [[0, 0], [base, 0], [r, h]], wall: wall}
  handle:
    - {tube: [[0.95*r, 0, 0.82*h], [1.45*r, 0, 0.84*h], [1.6*r, 0, 0.58*h], [1.3*r, 0, 0.32*h], [0.47*(r + base), 0, 0.24*h]], radius: 0.1*r, flatten: [1, 1.5, 1], smooth: true}
variants:
  tumbler:
    weight: 3
    parts: [{use: beaker}]
  coffee:
    weight: 3
    sizes: {h: r*(1.9..2.6), base: r*(0.75..1)}
    parts: [{use: beaker}, {use: handle}]
  tea:
    weight: 2
    sizes: {h: r*(1.25..1.8), base: 0.6*r}
    parts:
      - {revolve: [[0, 0], [0.5*r, 0.02*h], [0.82*r, 0.3*h], [0.95*r, 0.65*h], [r, h]], wall: wall, smooth: true}
      - {cylinder: [r, r, [-0.004, 0.002]]}
      - {use: handle}
      - {revolve: [[0, -0.007], [r, -0.006], [1.7*r, 0.006]], wall: 0.003, chance: 0.35}
  paper:
    parts:
      - {use: beaker}
      - {ring: r, radius: 0.002, at: [0, 0, h]}
      - {revolve: [[1.05*r, h - 0.004], [1.05*r, h + 0.003], [0.9*r, h + 0.004], [0.85*r, h + 0.012]], chance: 0.5}
  straight:
    weight: 2
    sizes: {h: r*(1.7..2.6), base: r*(0.9..1), wall: 0.003..0.006}
    parts: [{use: beaker}, {use: handle, chance: 0.5}]
  goblet:
    sizes: {h: r*(1.8..2.4), stem: r*(0.7..1.6)}
    parts:
      - {revolve: [[0, 0], [0.6*r, 0.12*h], [0.95*r, 0.5*h], [r, h]], wall: wall, smooth: true}
      - {revolve: [[0.8*r, -stem], [0.2*r, -0.8*stem], [0.13*r, -0.3*stem], [0.3*r, 0.003]]}
  tulip:
    parts:
      - {revolve: [[0, 0], [base, 0], [base, 0.1*h], [0.8*r, 0.35*h], [r, 0.7*h], [r*(0.9..1.1), h]], wall: wall}
      - {use: handle, chance: 0.3}
