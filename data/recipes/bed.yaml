name: bed
keywords: [furniture, bedroom, sleep, bedstead, divan, berth]
description: A broad, low mattress on a frame, with pillows and a headboard at one end.
sizes:
  w: 1.35..2
  l: 2..2.2
  clear: 0.08..0.25  # The gap under the frame.
  deck: clear + (0.1..0.2)
  top: deck + (0.16..0.28)
  head: top + (0.35..0.8)
  board: 0.04..0.1
  ledge: 0.02..0.05
  loose: 0|1  # Whether the mattress is modelled apart from its frame.
  pillows: 1 + (w > 1.25)
define:
  bedding:
    - {box: [w, l, [deck - 0.04 + 0.045*loose, top]], round: 0.02..0.07}
    - ellipsoid: [0.85*w/pillows, 0.38..0.5, 0.13..0.2]
      square: 0.45
      turn: [0..35, 0, 0]
      at: [-w/4, l/2 - 0.27, top + 0.06]
      to: [w/4, l/2 - 0.27, top + 0.06]
      repeat: pillows
      chance: 0.8
  frame:
    - {box: [w + 2*ledge, l + 2*ledge, [clear, deck]]}
    - {box: [0.07, 0.07, [0, clear]], at: [w/2 - 0.02, l/2 - 0.02, 0], mirror: xy}
  panel:  # An end board of height `tall`.
    - one_of:
        - {box: [w + 2*ledge, board, [0|clear, tall]]}
        - {box: [w + 2*ledge, board, [0|clear, tall]]}
        - extrude: [[-w/2, clear], [w/2, clear], [w/2, 0.83*tall], [w/4, 0.96*tall], [0, tall], [-w/4, 0.96*tall], [-w/2, 0.83*tall]]
          plane: xz
          depth: board
  rails:
    - {cylinder: [0.06, 0.06, [0, tall + 0.04]], at: [w/2, 0, 0], mirror: x}
    - {box: [w, 0.035, [tall - (0.04..0.12), tall]]}
    - {box: [0.02..0.06, 0.02, [deck, tall]], at: [-0.4*w, 0, 0], to: [0.4*w, 0, 0], repeat: 5..10}
parts:
  - {use: bedding}
variants:
  headboard:
    weight: 3
    parts:
      - {use: frame}
      - {use: panel, sizes: {tall: head}, at: [0, l/2 + board/2, 0]}
  head and foot:
    weight: 3
    parts:
      - {use: frame}
      - {use: panel, sizes: {tall: head}, at: [0, l/2 + board/2, 0]}
      - {use: panel, sizes: {tall: top + (0..0.3)}, at: [0, -l/2 - board/2, 0]}
  platform:
    weight: 3
    sizes: {w: 1.5..2, clear: 0..0.12, ledge: 0.04..0.22, head: top + (0.25..0.55), wing: 0|0|0.45}
    parts:
      - {use: frame}
      - {box: [w + 2*ledge + 2*wing, [l/2, l/2 + (0.06..0.22)], [0, head]]}
      - {box: [wing, [l/2 - 0.4, l/2], [clear, deck + 0.1]], at: [w/2 + ledge + wing/2, 0, 0], mirror: x, when: wing}
  single:
    weight: 2
    sizes: {w: 0.8..1.15, head: top + (0.05..0.55)}
    parts:
      - {use: frame}
      - {use: panel, sizes: {tall: head}, at: [0, l/2 + board/2, 0]}
      - {use: panel, sizes: {tall: top..head}, at: [0, -l/2 - board/2, 0], chance: 0.6}
  divan:
    weight: 2
    sizes: {w: 0.85..2, clear: 0|0.05, deck: 0.25..0.4}
    parts:
      - {use: frame}
      - {use: panel, sizes: {tall: head}, at: [0, l/2 + board/2, 0], chance: 0.55}
  spindle:
    weight: 2
    sizes: {w: 1..1.8, clear: 0.2..0.3}
    parts:
      - {use: frame}
      - {use: rails, sizes: {tall: head}, at: [0, l/2 + 0.03, 0]}
      - {use: rails, sizes: {tall: top + (0.1..0.35)}, at: [0, -l/2 - 0.03, 0]}
  four poster:
    sizes: {post: 1.6..2.2}
    parts:
      - {use: frame}
      - {use: panel, sizes: {tall: head}, at: [0, l/2 + board/2, 0]}
      - {box: [0.07, 0.07, [0, post]], at: [w/2, l/2, 0], mirror: xy}
      - {box: [w, l, [post - 0.09, post]], without: [top, bottom], when: post > 1.8}
  bunk:
    sizes: {w: 0.9..1.1, deck: clear + 0.1, top: deck + 0.15, rise: 0.95..1.2}
    parts:
      - {use: bedding, at: [0, 0, rise]}
      - {box: [w + 0.06, l + 0.06, [clear, deck]], repeat: 2, step: [0, 0, rise]}
      - {box: [0.06, 0.06, [0, top + rise + 0.25]], at: [w/2, l/2, 0], mirror: xy}
      - {box: [w, l, 0.1], without: [top, bottom], at: [0, 0, top + rise + 0.18]}
      - {box: [w, 0.03, 0.1], at: [0, l/2, top + 0.2], mirror: y}
      - {box: [0.03, 0.4, 0.04], at: [w/2, 0.2 - l/2, top], to: [w/2, 0.2 - l/2, rise], repeat: 3}
      - {box: [0.04, 0.04, [clear, top + rise]], at: [w/2, 0.4 - l/2, 0]}
