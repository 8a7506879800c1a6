name: pergola
keywords: [garden, patio, rafters, shade, outdoor, arbour, arbor]
description: Posts that carry an open roof of beams and rafters.
sizes: {w: 2.8..4.5, d: 2.4..3.6, h: 2.2..2.6, post: 0.1..0.16, rows: 2}
parts:
  - {box: [post, post, [0, h]], at: [-w/2, d/2, 0], to: [w/2, d/2, 0], repeat: rows, mirror: y}
  - {box: [w + 0.7, 0.08, 0.18], at: [0, d/2, h], mirror: y}
  - {box: [0.05, d + 0.7, 0.13], at: [-w/2, 0, h + 0.14], to: [w/2, 0, h + 0.14], repeat: 7..12}
variants:
  plain: {weight: 2}
  braced:
    parts:
      - {tube: [[w/2, d/2, h - 0.6], [w/2 - 0.6, d/2, h]], radius: 0.04, square: 1, mirror: xy}
  walkway: {sizes: {w: 5..8, d: 1.8..2.4, rows: 3|4}}
  entrance: {sizes: {w: 1.2..1.6, d: 0.6..0.9, post: 0.08}}
