name: hatchet
aliases: [hand axe]
parent: axe
keywords: [tool, camping, chopping, kindling, tomahawk]
description: A short, one-handed haft with a wedge-shaped blade to one side of its end.
sizes: {l: 0.28..0.42, reach: 0.09..0.12, edge: 0.08..0.11, beard: 0.6, sway: 0..0.025}
define:
  bit:
    - {extrude: [[-0.019, 0], [0.019, 0], [0.001, reach], [-0.001, reach]], plane: yz, depth: 0.06, turn: [0, 90, 0]}
    - {extrude: [[0, 0.03], [0.6*reach, 0.035], [0.95*reach, (1 - beard)*edge], [1.06*reach, (0.5 - beard)*edge], [0.9*reach, -beard*edge], [0.55*reach, -0.042], [0, -0.03]], plane: xz, depth: 0.008}
parts:
  - {tube: [[0, 0, 0.04], [0, 0, -0.3*l], [-sway, 0, -0.7*l], [sway, 0, -l]], radius: [0.019, 0.018, 0.017, 0.022], flatten: [1, 0.7, 1], smooth: true}
  - {box: [[-0.04, 0.005], 0.038, 0.062], round: 0.005}
variants:
  camp: {weight: 3, parts: [{use: bit}]}
  bearded: {sizes: {edge: 0.12..0.15, beard: 0.78}, parts: [{use: bit}]}
  hammer poll: {sizes: {sway: 0}, parts: [{use: bit}, {cylinder: [0.032, 0.032, [-0.075, 0]], turn: [0, 90, 0]}]}
  spiked: {sizes: {l: 0.38..0.48, sway: 0}, parts: [{use: bit}, {box: [0.04, 0.02, [0.03, 0.11]], taper: 0.1, turn: [0, -98, 0]}]}
