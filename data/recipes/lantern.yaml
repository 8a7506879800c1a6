name: lantern
parent: light
keywords: [lighting, portable, candle, camping, hurricane lamp, paper lantern]
description: A light in a glazed case with a cap and a handle or ring.
sizes: {r: 0.06..0.1, h: r*(2.2..3.2)}
define:
  hoop:
    - {ring: 0.45*r, radius: 0.05*r, turn: [90, 0, 0], at: [0, 0, h + 1.4*r]}
  roof:
    - {box: [2.3*r, 2.3*r, [h, h + 0.8*r]], taper: 0.25}
    - {cylinder: [0.6*r, 0.6*r, [h, h + r]]}
variants:
  square:
    weight: 3
    parts:
      - {box: [2.2*r, 2.2*r, [0, 0.2*r]]}
      - {box: [0.16*r, 0.16*r, [0, h]], at: [r, r, 0], mirror: xy}
      - {use: roof}
      - {use: hoop}
      - {cylinder: [0.7*r, 0.7*r, [0, h/2]]}
      - {box: [2*r, 2*r, [0, h]], chance: 0.5}
  hurricane:
    weight: 3
    sizes: {r: 0.06..0.08, h: 3.5*r}
    parts:
      - {revolve: [[r, 0], [r, 0.16*h], [0.4*r, 0.24*h], [0.5*r, 0.32*h], [0.72*r, 0.48*h], [0.45*r, 0.72*h], [0.6*r, 0.74*h], [0.38*r, 0.82*h], [0.38*r, 0.94*h], [0.52*r, 0.95*h], [0, h]]}
      - {tube: [[0.8*r, 0, 0.15*h], [1.15*r, 0, 0.3*h], [1.1*r, 0, 0.78*h], [0.3*r, 0, 0.87*h]], radius: 0.11*r, mirror: x}
      - {ring: 1.1*r, radius: 0.002, sweep: 180, scale: [1, 1.8, 1], turn: [90, 0, 0], at: [0, 0, 0.77*h]}
  coach:
    weight: 2
    parts:
      - {box: [1.3*r, 1.3*r, [0, h]], taper: 1.55}
      - {use: roof}
      - {use: hoop}
      - {revolve: [[0, -0.6*r], [0.15*r, -0.3*r], [0.7*r, 0]]}
  camping:
    parts:
      - {revolve: [[0.85*r, 0], [0.85*r, 0.35*h], [0.6*r, 0.4*h], [0.65*r, 0.85*h], [r, 0.87*h], [0.5*r, h]]}
      - {ring: 0.85*r, radius: 0.003, sweep: 180, scale: [1, 1.4, 1], turn: [90, 0, 0], at: [0, 0, 0.88*h]}
  paper:
    sizes: {r: 0.12..0.22, h: r*(1.6..2.6)}
    parts:
      - {ellipsoid: [2*r, 2*r, h], square: 0.1}
      - {cylinder: [0.8*r, 0.8*r, 1.08*h]}
      - {cylinder: [0.006, 0.006, 1.6*h]}
      - {cylinder: [0.04, 0.04, [-1.05*h, -0.75*h]], taper: 0.4}
  caged:
    parts:
      - {revolve: [[r, 0], [r, 0.25*r], [0.75*r, 0.3*r], [0.75*r, h], [1.05*r, h], [0.7*r, h + 0.6*r], [0, h + r]]}
      - {use: hoop}
      - {cylinder: [0.1*r, 0.1*r, [0, h]], at: [0.95*r, 0, 0], around: 6}
