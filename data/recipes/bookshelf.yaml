name: bookshelf
aliases: [bookcase]
parent: shelf
keywords: [furniture, storage, books, library, study, cubby]
description: A tall, shallow case, open at the front, with a stack of shelves.
sizes:
  w: 0.6..1.2
  d: 0.22..0.4
  h: 1.5..2.2
  board: 0.018..0.035
  rows: round(h/(0.3..0.42))
  bays: 1
  gap: h/rows
define:
  shelves:
    - {box: [w, d, board], to: [0, 0, h], repeat: rows + 1}
  uprights:
    - {box: [board, d, [0, h]], at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: bays + 1}
  back:
    - {box: [w, 0.008, [0, h]], at: [0, d/2, 0]}
  books:
    - {box: [[0, w*(0.15..0.45)], d*(0.55..0.8), [0, gap*(0.55..0.85)]], scale: [-1|1, 1, 1], at: [0, 0, 0.01], step: [0, 0, gap], repeat: rows, vary: true, chance: 0.8}
    - {box: [[w*(0.1..0.35), w/2], d*(0.55..0.8), [0, gap*(0.55..0.85)]], step: [0, 0, gap], repeat: rows, mirror: x, vary: true, chance: 0.7}
variants:
  tall:
    weight: 4
    parts:
      - {use: shelves}
      - {use: uprights}
      - {use: back, chance: 0.9}
      - {box: [w, d - 0.02, [-0.08, 0]], chance: 0.6}
  wide:
    weight: 3
    sizes: {w: 1.4..3.4, h: 1.5..2.5, bays: round(w/(0.55..0.85))}
    parts: [{use: shelves}, {use: uprights}, {use: back, chance: 0.75}]
  with books:
    weight: 2
    sizes: {w: 0.7..1.7, bays: 1 + (w > 1.2)}
    parts: [{use: shelves}, {use: uprights}, {use: back}, {use: books}]
  cubbies:
    weight: 2
    sizes: {h: 0.8..1.9, rows: round(h/0.37), w: 0.37*(2|3|4|5), bays: w/0.37}
    parts: [{use: shelves}, {use: uprights}, {use: back, chance: 0.3}]
  low:
    weight: 2
    sizes: {h: 0.85..1.35, w: 0.6..1.4, rows: 3|3|4, bays: 1 + (w > 1.1)}
    parts: [{use: shelves}, {use: uprights}, {use: back, chance: 0.8}, {use: books, chance: 0.25}]
  over a cupboard:
    sizes: {w: 0.8..1.8, bays: 1 + (w > 1.1)}
    parts:
      - {use: shelves}
      - {use: uprights}
      - {use: back}
      - {box: [w, [-d/2 - (0|0.1), d/2], [0, gap*(1|2)]]}
      - {box: [w + 0.08, d + 0.06, [h, h + 0.05]], chance: 0.6}
  open:
    parts:
      - {use: shelves}
      - one_of:
          - {use: uprights}
          - {box: [0.035, 0.035, [-0.08, h + 0.03]], at: [w/2, d/2, 0], mirror: xy}
          - {box: [board, d, [0, gap]], at: [w*(0.1..0.5), 0, 0], step: [0, 0, gap], repeat: rows, mirror: x, vary: true}
      - {use: books, chance: 0.3}
  tower:
    sizes: {w: 0.3..0.65, h: 1..2.1}
    parts: [{use: shelves}, {use: uprights}, {use: back, chance: 0.8}, {use: books, chance: 0.25}]
  stepped:
    sizes: {rows: 3|4|5, gap: 0.32..0.4}
    parts:
      - {box: [[0, gap*rows], d, board]}
      - {box: [[0, gap*(rows - i)], d, board], at: [0, 0, gap], step: [0, 0, gap], repeat: rows}
      - {box: [board, d, [0, gap*(rows - i)]], at: [gap, 0, 0], step: [gap, 0, 0], repeat: rows}
      - {box: [board, d, [0, gap*rows]]}
