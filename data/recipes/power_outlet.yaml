name: power outlet
aliases: [socket, wall socket, electrical outlet, outlet, power socket, wall outlet]
keywords: [fitting, electrical, wall, plug, mains, receptacle]
description: A wall plate with holes for one or two plugs.
sizes: {w: 0.086, h: 0.086}
parts:
  - {box: [w, h, [0, 0.009]], taper: 0.95, corner: 0.005, turn: [90, 0, 0]}
define:
  well:
    - {cylinder: [0.046, 0.046, [-0.016, 0.011]], turn: [90, 0, 0]}
  pins:
    - {box: [0.007, 0.04, 0.004], at: [0.011, 0, -0.016], mirror: x}
    - {box: [0.004, 0.04, 0.008], at: [0, 0, 0.006]}
variants:
  duplex:
    weight: 3
    sizes: {w: 0.07, h: 0.115}
    parts:
      - {cylinder: [0.034, 0.028, [0, 0.012]], square: 0.4, turn: [90, 0, 0], at: [0, 0, 0.02], mirror: z}
      - {box: [0.003, 0.04, 0.009], at: [0.006, 0, 0.021], mirror: xz, cut: true}
  round recess:
    weight: 2
    parts:
      - {use: well}
      - {cylinder: [0.039, 0.039, [-0.008, 0.03]], turn: [90, 0, 0], cut: true}
  twin switched:
    weight: 2
    sizes: {w: 0.146}
    parts:
      - {use: pins, at: [0.04, 0, 0], mirror: x, cut: true}
      - {box: [0.012, 0.01, 0.022], turn: [8, 0, 0], at: [0.012, -0.009, 0.018], mirror: x}
  twin recess:
    sizes: {w: 0.152, h: 0.082}
    parts:
      - {use: well, at: [0.036, 0, 0], mirror: x}
      - {cylinder: [0.039, 0.039, [-0.008, 0.03]], turn: [90, 0, 0], at: [0.036, 0, 0], mirror: x, cut: true}
  surface box:
    parts:
      - {box: [w, [0, 0.03], h]}
      - {use: pins, cut: true}
