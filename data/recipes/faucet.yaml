name: faucet
aliases: [tap, water tap]
keywords: [plumbing, fitting, bathroom, kitchen, spout, mixer, spigot]
description: A spout that reaches out from a post or a wall, with a lever or handles.
sizes:
  h: 0.2..0.34
  reach: 0.15..0.22
  r: 0.01..0.014
define:
  swan_neck:
    - {tube: [[0, 0, 0], [0, 0, h]], radius: r}
    - {ring: reach/2, radius: r, sweep: 150..195, turn: [90, 0, 90], at: [0, -reach/2, h]}
    - {cylinder: [0.048, 0.048, [0, 0.07]], taper: 0.85}
  cross_handle:
    - {cylinder: [0.042, 0.042, [0, 0.055]], taper: 0.45}
    - {tube: [[0, 0, 0.055], [0.032, 0, 0.055]], radius: 0.006, ends: round, around: 4}
variants:
  swan neck:
    weight: 3
    parts: [{use: swan_neck}, {tube: [[0, 0, 0.05], [0.05, 0, 0.05], [0.07, 0, 0.13]], radius: [0.015, 0.013, 0.005]}]
  single lever:
    weight: 2
    sizes: {h: 0.1..0.2, reach: 0.1..0.15}
    parts:
      - {cylinder: [0.046, 0.046, [0, h]], square: 0|0|0.9}
      - {box: [0.034, [-reach, 0], 0.02], round: 0.006, turn: [-(0..18), 0, 0], at: [0, 0, 0.62*h]}
      - {box: [0.024, [-0.09, 0.02], 0.009], turn: [-(5..25), 0, 0], at: [0, 0, h + 0.006]}
  two handled:
    weight: 2
    sizes: {h: 0.08..0.2, reach: 0.11..0.17, gap: 0.06..0.1}
    parts:
      - {use: swan_neck}
      - {use: cross_handle, at: [gap, 0, 0], mirror: x}
      - {box: [2*gap + 0.06, 0.055, 0.014], corner: 0.026}
  wall:
    parts:
      - {tube: [[0, 0, 0], [0, -0.06, 0], [0, -0.095, -0.012], [0, -0.105, -0.05]], radius: r, smooth: true}
      - {cylinder: [0.05, 0.05, 0.008], turn: [90, 0, 0]}
      - {use: cross_handle, scale: 0.85, at: [0, -0.05, 0]}
  pillar:
    sizes: {h: 0.05..0.08, reach: 0.08..0.11}
    parts:
      - {revolve: [[0.026, 0], [0.016, 0.012], [0.016, 0.7*h], [0.021, h]]}
      - {tube: [[0, 0, 0.7*h], [0, -0.7*reach, 0.85*h], [0, -reach, 0.7*h], [0, -reach, 0.4*h]], radius: r, smooth: true}
      - {use: cross_handle, at: [0, 0, h]}
