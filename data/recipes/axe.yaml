name: axe
aliases: [ax]
keywords: [tool, woodcutting, chopping, lumberjack, firewood, splitting maul]
description: A long haft with a wedge-shaped blade that flares to one side of its end.
sizes: {l: 0.65..0.9, reach: 0.12..0.15, edge: 0.1..0.14, beard: 0.6, sway: 0..0.025}
define:
  bit:
    - {extrude: [[-0.019, 0], [0.019, 0], [0.001, reach], [-0.001, reach]], plane: yz, depth: 0.06, turn: [0, 90, 0]}
    - {extrude: [[0, 0.03], [0.6*reach, 0.035], [0.95*reach, (1 - beard)*edge], [1.06*reach, (0.5 - beard)*edge], [0.9*reach, -beard*edge], [0.55*reach, -0.042], [0, -0.03]], plane: xz, depth: 0.008}
parts:
  - {tube: [[0, 0, 0.04], [0, 0, -0.3*l], [-sway, 0, -0.7*l], [sway, 0, -l]], radius: [0.019, 0.018, 0.017, 0.022], flatten: [1, 0.7, 1], smooth: true}
  - {box: [[-0.04, 0.005], 0.038, 0.062], round: 0.005}
variants:
  felling: {weight: 2, parts: [{use: bit}]}
  hatchet: {weight: 2, sizes: {l: 0.3..0.42, reach: 0.09..0.12, edge: 0.09..0.11}, parts: [{use: bit}]}
  double bit: {sizes: {sway: 0, beard: 0.5, edge: 0.12..0.25}, parts: [{use: bit, mirror: x}]}
  fire: {parts: [{use: bit}, {box: [0.045, 0.03, [0.03, 0.15]], taper: 0.1, turn: [0, -95, 0]}]}
  bearded: {sizes: {l: 0.5..0.8, edge: 0.17..0.23, beard: 0.75, reach: 0.16}, parts: [{use: bit}]}
  splitting maul: {sizes: {sway: 0}, parts: [{box: [0.08, 0.055, [-0.07, 0.14]], taper: [1.2, 0.06], turn: [0, 90, 0]}]}
