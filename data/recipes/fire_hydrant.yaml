name: fire hydrant
aliases: [hydrant, fireplug]
keywords: [street, firefighting, water, pavement, standpipe]
description: A short, domed barrel with flanges and capped outlets on its sides.
sizes: {h: 0.5..0.75, r: 0.075..0.11, z: h*(0.65..0.8), dome: r*(0.7..1.3)}
define:
  outlet:
    - {revolve: [[0.5*r, 0], [0.5*r, 1.4*r], [0.62*r, 1.4*r], [0.62*r, 1.75*r], [0.2*r, 1.8*r], [0.2*r, 2.1*r]], turn: [0, 90, 0]}
parts:
  - {cylinder: [2*r, 2*r, [0, h]]}
  - {cylinder: [3*r, 3*r, [0, 0.04]], at: [0, 0, 0|0.06]}
  - {ellipsoid: [2.1*r, 2.1*r, 2*dome], at: [0, 0, h]}
  - {cylinder: [0.045, 0.045, [h, h + dome + 0.04]]}
variants:
  three way:
    weight: 3
    parts:
      - {cylinder: [2.7*r, 2.7*r, 0.035], at: [0, 0, h]}
      - {use: outlet, at: [0, 0, z], mirror: x}
      - {use: outlet, scale: [1, 1.4, 1.4], turn: [0, 0, -90], at: [0, 0, z - 0.05]}
  two way:
    weight: 2
    parts:
      - {cylinder: [2.6*r, 2.6*r, 0.03], at: [0, 0, h]}
      - {use: outlet, at: [0, 0, z], mirror: x}
  wet barrel:
    parts:
      - {use: outlet, scale: 1.15, turn: [0, 0, -90*i], at: [0, 0, h - 0.05], step: [0, 0, -0.17], repeat: 2}
  slim pillar:
    sizes: {h: 0.85..1.1, r: 0.06..0.075, z: 0.8*h}
    parts:
      - {use: outlet, at: [0, 0, z], mirror: x}
      - {use: outlet, scale: 1.3, turn: [0, 0, -90], at: [0, 0, 0.55*h]}
  squat:
    sizes: {h: 0.35..0.45, r: 0.11..0.13, z: 0.65*h}
    parts:
      - {cylinder: [2.7*r, 2.7*r, 0.035], at: [0, 0, h]}
      - {use: outlet, turn: [0, 0, 180], at: [0, 0, z], around: 3, arc: 180}
