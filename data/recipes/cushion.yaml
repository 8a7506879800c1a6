name: cushion
aliases: [throw pillow, scatter cushion]
parent: pillow
keywords: [soft furnishing, sofa, seat pad, decor, couch, bolster]
description: A small, stuffed pad for a seat or sofa.
sizes: {w: 0.38..0.55, d: w, t: 0.11..0.18}
define:
  plump:
    - {revolve: [[0, -t/2], [0.45, -0.44*t], [0.82, -0.24*t], [1, 0], [0.82, 0.24*t], [0.45, 0.44*t], [0, t/2]], smooth: true, square: 0.85..1, scale: [w/2, d/2, 1]}
variants:
  propped:
    weight: 3
    parts:
      - {use: plump, turn: [60..85, 0, 0]}
  lying:
    weight: 2
    parts:
      - {use: plump}
  boxed:
    weight: 2
    sizes: {w: 0.45..0.7, d: 0.45..0.6}
    parts:
      - {box: [w, d, t], round: 0.3*t}
  oblong:
    sizes: {w: 0.5..0.65, d: 0.28..0.38}
    parts:
      - {use: plump, turn: [0|70, 0, 0]}
  round:
    parts:
      - {revolve: [[0, -0.25*t], [0.25*w, -t/2], [w/2, 0], [0.25*w, t/2], [0, 0.25*t]], smooth: true}
  seat pad:
    sizes: {w: 0.38..0.44}
    parts:
      - {box: [w, w, 0.05], round: 0.022, corner: 0.07}
