name: fuel pump
aliases: [gas pump, petrol pump]
keywords: [filling station, gas station, fuel, hose, forecourt]
description: An upright cabinet with a display and a hose and nozzle at its side.
sizes: {w: 0.55..0.7, d: 0.4..0.5, h: 1.4..1.7}
define:
  hose:
    - {tube: [[w/2, 0.1, 0.85*h], [w/2 + 0.16, 0.1, 0.5*h], [w/2 + 0.16, 0, 0.2*h], [w/2 + 0.08, -0.1, 0.45*h], [w/2 + 0.03, -0.1, 0.68*h]], radius: [0.018, 0.018, 0.018, 0.04], smooth: true}
parts:
  - {box: [w + 0.12, d + 0.12, [0, 0.1]]}
variants:
  vintage:
    weight: 2
    parts:
      - {box: [w, d, [0, h]], round: 0.1}
      - {ellipsoid: [0.4, 0.18, 0.4], at: [0, 0, h + 0.17], chance: 0.6}
      - {use: hose}
  modern:
    weight: 2
    sizes: {w: 0.9..1.2, h: 2..2.3}
    parts:
      - {box: [w, d, [0, 0.7*h]]}
      - {box: [0.12, d, [0, h]], at: [w/2 - 0.06, 0, 0], mirror: x}
      - {box: [w, d, [h - 0.3, h]]}
      - {use: hose, mirror: x}
  boxed head:
    parts:
      - {box: [0.85*w, 0.8*d, [0, h]]}
      - {box: [1.1*w, d, [0.65*h, 1.05*h]], round: 0.03}
      - {use: hose}
