name: tv stand
aliases: [television stand, tv unit, media console, tv cabinet]
parent: stand
keywords: [furniture, living room, television, entertainment center, lowboard]
description: A long, low unit with open shelves and cupboards, made to carry a television.
sizes:
  w: 1.1..2
  d: 0.38..0.55
  h: 0.42..0.65
  board: 0.02..0.04
  side: w*(0.22..0.33)
define:
  carcass:
    - {box: [w + (0|0.04), d + 0.02, [h - board, h]]}
    - {box: [w, d, [0, board*(1..2.5)]]}
    - {box: [board, d, [0, h]], at: [w/2 - board/2, 0, 0], mirror: x}
  back:
    - {box: [w, 0.01, [0, h]], at: [0, d/2, 0]}
  shelf:
    - {box: [w, d - 0.03, 0.02], at: [0, 0, h*(0.45..0.62)]}
  dividers:
    - {box: [board, d, [0, h]], at: [-w/2 + side, 0, 0], to: [w/2 - side, 0, 0], repeat: 1|2|2}
  feet:
    - {box: [0.05, 0.05, [-(0.04..0.16), 0]], at: [w/2 - 0.06, d/2 - 0.05, 0], mirror: xy}
variants:
  side cupboards:
    weight: 3
    parts:
      - {use: carcass}
      - {use: back}
      - {use: shelf}
      - one_of:
          - {box: [[w/2 - side, w/2], d, [0, h]], mirror: x}
          - {box: [[w/2 - side, w/2], [-d/2, d/2], [0, h]], without: [top, bottom, back], mirror: x}
      - {use: feet, chance: 0.5}
  open shelves:
    weight: 3
    parts: [{use: carcass}, {use: shelf}, {use: dividers, chance: 0.8}, {use: back, chance: 0.65}, {use: feet, chance: 0.5}]
  niche over drawers:
    weight: 2
    parts:
      - {use: carcass}
      - {use: back}
      - {use: dividers}
      - {box: [w, d, [0, h*(0.45..0.6)]]}
      - {use: feet, chance: 0.5}
  lowboard:
    weight: 2
    sizes: {w: 1.6..2.5, h: 0.3..0.45}
    parts:
      - {use: carcass}
      - {use: back, chance: 0.7}
      - {use: dividers}
      - {box: [[w/2 - side, w/2], d, [0, h]], mirror: x, chance: 0.6}
      - {use: shelf, chance: 0.5}
      - {use: feet, chance: 0.5}
  glass tiers:
    sizes: {w: 0.9..1.4}
    parts:
      - {extrude: [[-w/2, -0.4*d], [0, -d/2], [w/2, -0.4*d], [w/2, 0.1*d], [0.3*w, d/2], [-0.3*w, d/2], [-w/2, 0.1*d]], depth: 0.012, at: [0, 0, 0.07], to: [0, 0, h], repeat: 3}
      - {cylinder: [0.05, 0.05, [0, h]], at: [0.43*w, -0.28*d, 0], mirror: x}
      - {box: [0.2..0.35, 0.05, [0, h]], at: [0, 0.42*d, 0]}
  compact:
    sizes: {w: 0.7..1.2, h: 0.5..0.7}
    parts:
      - {use: carcass}
      - {use: back}
      - {use: shelf}
      - {use: feet, chance: 0.5}
  wall unit:
    sizes: {w: 1.8..2.8, tall: 1.4..2, side: 0.35..0.55}
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [w, 0.02, [0, tall]], at: [0, d/2, 0]}
      - {box: [board, d, [0, tall]], at: [w/2 - side, 0, 0], step: [side, 0, 0], repeat: 2, mirror: x}
      - {box: [[w/2 - side, w/2], d, board], at: [0, 0, h], to: [0, 0, tall], repeat: 4, mirror: x}
      - {box: [w, d, board], at: [0, 0, tall]}
  closed:
    weight: 2
    sizes: {w: 1.2..2.2, h: 0.38..0.7}
    parts:
      - {use: carcass}
      - {use: back}
      - {use: dividers, chance: 0.5}
      - {use: shelf, chance: 0.3}
      - {box: [w/3 - 0.008, 0.018, [0.03, h - board]], at: [-w/3, -d/2, 0], step: [w/3, 0, 0], repeat: 3}
      - {use: feet, chance: 0.5}
  three bays:
    weight: 2
    sizes: {w: 1.2..1.9, h: 0.55..0.9}
    parts:
      - {use: carcass}
      - {use: back}
      - {box: [board, d, [0, h]], at: [w/2 - side, 0, 0], mirror: x}
      - {box: [w, d - 0.03, 0.02], at: [0, 0, 0.36*h], to: [0, 0, 0.68*h], repeat: 1|2|2}
      - {box: [[w/2 - side, w/2], 0.018, [0, h]], at: [0, -d/2, 0], mirror: x}
      - {use: feet, chance: 0.5}
  highboy:
    weight: 2
    sizes: {w: 1..1.6, h: 0.68..0.95}
    parts:
      - {use: carcass}
      - {use: back}
      - {box: [w, d, 0.02], at: [0, 0, h - (0.18..0.25)]}
      - {use: dividers}
      - {box: [w, 0.018, [0, h - 0.22]], at: [0, -d/2, 0]}
      - {use: feet, chance: 0.5}
