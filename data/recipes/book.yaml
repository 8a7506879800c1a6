name: book
keywords: [reading, library, stationery, novel, textbook, hardback, paperback, tome, spellbook]
description: A block of pages between two covers, shut, open, or with others in a pile or row.
sizes:
  w: 0.12..0.22
  h: w*(1.25..1.55)
  t: 0.015..0.06
define:
  hardback:
    - {box: [w - 0.008, h - 0.01, [0, t]]}
    - {box: [w, h, 0.003], step: [0, 0, t], repeat: 2}
    - {cylinder: [0.012, t + 0.003, h], turn: [90, 0, 0], at: [-w/2, 0, t/2]}
variants:
  hardback:
    weight: 3
    parts: [{use: hardback, turn: [0|90, 0, 0]}]
  paperback:
    weight: 2
    sizes: {t: 0.008..0.035}
    parts: [{box: [w, h, [0, t]]}]
  open:
    weight: 2
    parts:
      - {extrude: [[0, 0], [w, 0], [0.93*w, 0.4*t], [0.35*w, 0.5*t + 0.008], [0.12*w, 0.5*t + 0.006], [0, 0.25*t]], plane: xz, depth: h, turn: [0, -(0..25), 0], mirror: x}
  pile:
    parts: [{use: hardback, scale: [0.85..1.1, 0.85..1.1, 1], turn: [0, 0, -20..20], step: [0, 0, t + 0.003], repeat: 2..7, vary: true}]
  clasped tome:
    sizes: {w: 0.2..0.28, t: 0.06..0.11}
    parts: [{use: hardback}, {box: [[0.3*w, 0.51*w], 0.03, [-0.005, t + 0.005]], at: [0, 0.25*h, 0], mirror: y}]
  row:
    weight: 2
    parts: [{use: hardback, scale: [0.85..1.1, 1, 1], turn: [90, 0, 90], step: [t + 0.003, 0, 0], repeat: 3..16, vary: true}]
