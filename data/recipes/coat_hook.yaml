name: coat hook
aliases: [wall hook, robe hook, coat peg]
parent: hook
keywords: [fitting, wall, hallway, clothes, peg, hat]
description: A small wall plate with one or two upturned prongs.
sizes: {r: 0.004..0.006, out: 0.035..0.055}
define:
  plate:
    - {cylinder: [0.028, 0.05..0.07, 0.005], square: 0..0.9, turn: [90, 0, 0]}
  prong:
    - {tube: [[0, 0, 0], [0, -0.25*out, -0.035], [0, -0.8*out, -0.04], [0, -out, -0.012]], radius: r, smooth: true}
    - {ellipsoid: [3*r, 3*r, 3*r], at: [0, -out, -0.01]}
  hat prong:
    - {tube: [[0, 0, 0], [0, -0.04, 0.015], [0, -0.075, 0.07]], radius: r, smooth: true}
    - {ellipsoid: [3.2*r, 3.2*r, 3.2*r], at: [0, -0.075, 0.07]}
variants:
  hat and coat:
    weight: 3
    parts:
      - {use: plate}
      - {use: prong}
      - {use: hat prong}
  single:
    weight: 2
    parts:
      - {use: plate}
      - {use: prong}
  twin:
    weight: 2
    parts:
      - {use: plate}
      - {use: prong, turn: [0, 0, 38], mirror: x}
  peg:
    parts:
      - {revolve: [[0.02, 0], [0.02, 0.005], [0.008, 0.007], [0.008, out], [0.015, out + 0.003], [0.015, out + 0.01]], turn: [70..90, 0, 0]}
  row:
    sizes: {w: 0.3..0.6}
    parts:
      - {box: [w, [0, 0.018], 0.08]}
      - {at: [-0.38*w, 0, 0], to: [0.38*w, 0, 0], repeat: 3|4|5, parts: [{use: prong}, {use: hat prong}]}
