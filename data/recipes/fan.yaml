name: fan
aliases: [electric fan]
keywords: [appliance, cooling, air, blades, ventilator, pedestal fan, tower fan]
description: Pitched blades round a hub, caged on a stand or hung from the ceiling.
sizes:
  r: 0.14..0.22
  h: r*(1.4..1.8)
  blades: 3|3|4|5
define:
  rotor:
    - {ellipsoid: [0.6*r, 0.005, [0.1*r, 0.92*r]], turn: [0, 0, 22], around: blades, axis: y}
    - {tube: [[0, -0.03, 0], [0, 0.08, 0]], radius: 0.25*r, ends: round}
  caged:
    - at: [0, -0.06, h]
      parts:
        - {use: rotor}
        - {ring: r, radius: 0.006, turn: [90, 0, 0]}
        - {tube: [[0, -0.06, 0], [0.8*r, -0.05, 0], [r, 0, 0], [0.8*r, 0.05, 0], [0, 0.06, 0]], radius: 0.002, around: 14, axis: y}
    - {revolve: [[0.75*r, 0], [0.72*r, 0.02], [0.03, 0.05], [0.018, 0.1], [0.018, h]], at: [0, 0.02, 0]}
variants:
  desk:
    weight: 2
    parts: [{use: caged}]
  pedestal:
    weight: 2
    sizes: {r: 0.19..0.25, h: 0.85..1.2}
    parts: [{use: caged}]
  ceiling:
    weight: 2
    sizes: {r: 0.5..0.72, h: 0.15..0.4}
    parts:
      - {revolve: [[0.05, -0.1], [0.12, -0.03], [0.12, 0.05], [0.015, 0.08], [0.015, h], [0.07, h + 0.05]]}
      - {box: [[0.1, r], 0.1..0.15, 0.007], corner: 0.05, turn: [12, 0, 0], around: blades}
  box:
    sizes: {r: 0.2..0.26}
    parts:
      - {use: rotor}
      - {box: [2.1*r, 0.12, 2.1*r], without: [front, back]}
      - {box: [2.1*r, 0.004, 0.005], at: [0, 0.06, -0.9*r], to: [0, 0.06, 0.9*r], repeat: 10, mirror: y}
  tower:
    sizes: {h: 0.75..1.1}
    parts:
      - {revolve: [[0.15, 0], [0.14, 0.025], [0.05, 0.05], [0.05, 0.1]]}
      - {cylinder: [0.14, 0.16, [0.08, h]], square: 0.3}
      - {box: [0.08, 0.04, [0.3*h, 0.92*h]], at: [0, -0.08, 0], cut: true}
