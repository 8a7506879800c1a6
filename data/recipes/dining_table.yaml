name: dining table
aliases: [dinner table]
parent: table
keywords: [furniture, dining room, meals, farmhouse, trestle, pedestal]
description: A large table at sitting height, oblong, oval or round.
sizes: {w: 1.4..2.3, d: 0.85..1.05, h: 0.73..0.77, under: h - (0.025..0.06), leg: 0.06..0.1}
define:
  slab:
    - {box: [w, d, [under, h]]}
variants:
  four legs:
    weight: 3
    parts:
      - {use: slab}
      - {box: [w - 0.16, d - 0.16, [under - 0.09, under]], without: [top, bottom]}
      - {box: [leg*0.8, leg*0.8, [0, under]], taper: 1..1.4, at: [w/2 - 0.09, d/2 - 0.09, 0], mirror: xy}
  round:
    weight: 2
    sizes: {w: 1..1.5}
    parts:
      - {cylinder: [w, w, [under, h]]}
      - {revolve: [[0.1, 0.12], [0.06, 0.25], [0.11, 0.4], [0.06, under]]}
      - {tube: [[0, 0, 0.22], [0.18*w, 0, 0.14], [0.32*w, 0, 0.02]], radius: 0.035, smooth: true, around: 4}
  trestle:
    weight: 2
    parts:
      - {use: slab}
      - {box: [0.7*w, 0.04, 0.1], at: [0, 0, 0.28]}
      - {extrude: [[-0.4*d, 0], [0.4*d, 0], [0.38*d, 0.06], [0.1*d, 0.12], [0.1*d, 0.6], [0.38*d, under], [-0.38*d, under], [-0.1*d, 0.6], [-0.1*d, 0.12], [-0.38*d, 0.06]], plane: yz, depth: 0.07, at: [0.34*w, 0, 0], mirror: x}
  oval:
    weight: 2
    parts:
      - {cylinder: [w, d, [under, h]], square: 0..0.4}
      - {tube: [[0.28*w, 0.26*d, under], [0.35*w, 0.35*d, 0]], radius: [0.035, 0.018], mirror: xy}
  steel loops:
    parts:
      - {use: slab}
      - {tube: [[0.4*w, 0.4*d, under], [0.4*w, 0.4*d, 0.02], [0.4*w, 0, 0.02]], radius: 0.028, square: 1, mirror: xy}
  turned legs:
    parts:
      - {use: slab}
      - {box: [w - 0.2, d - 0.2, [under - 0.11, under]], without: [top, bottom]}
      - {revolve: [[0.02, 0], [0.035, 0.08], [0.022, 0.12], [0.055, 0.46], [0.028, 0.54], [0.05, 0.58], [0.05, under]], at: [w/2 - 0.11, d/2 - 0.11, 0], mirror: xy}
