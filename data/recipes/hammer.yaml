name: hammer
keywords: [tool, carpentry, nail, claw hammer, ball peen hammer, workshop]
description: A straight handle with a heavy head across one end.
sizes: {l: 0.27..0.35, r: 0.014..0.018, face: 0.013..0.017, reach: 0.05..0.065}
define:
  poll:
    - {revolve: [[face, -0.02], [face, 0.015], [0.7*face, 0.55*reach], [face, 0.65*reach], [face, reach]], turn: [0, 90, 0]}
parts:
  - {tube: [[0, 0, -l], [0, 0, 0.01]], radius: [r, r, 0.9*r, r*(0.5..0.75), 0.65*r], flatten: [1, 0.78, 1]}
variants:
  claw:
    weight: 3
    parts:
      - {use: poll}
      - {tube: [[0, 0.005, 0], [-0.04, 0.007, -0.002], [-0.072, 0.009, -0.035..-0.012]], radius: [0.013, 0.009, 0.003], flatten: [1, 0.6, 1], smooth: true, mirror: y}
  ball peen:
    parts: [{use: poll}, {ellipsoid: [2*face, 2*face, 2*face], at: [-0.032, 0, 0]}]
  cross peen:
    parts:
      - {box: [[-0.015, reach], 2*face, 2*face]}
      - {box: [2*face, 2*face, [0.015, reach]], taper: [0.1, 1], turn: [0, -90, 0]}
  mallet:
    weight: 2
    parts: [{cylinder: [4*face, 4*face, 1.9*reach], square: 0|0|0.9, turn: [0, 90, 0]}]
  sledge:
    sizes: {l: 0.25|0.6|0.85}
    parts: [{box: [2.4*reach, 3.4*face, 3.4*face], round: 0.008}]
  bricklayer: {parts: [{box: [[-0.015, reach], 1.7*face, 1.7*face]}, {tube: [[0, 0, 0], [-0.06, 0, -0.004], [-0.11, 0, -0.022]], radius: [face, 0.7*face, 0.003], square: 1, smooth: true}]}
