name: school desk
aliases: [student desk]
parent: desk
keywords: [furniture, classroom, pupil, school, tablet arm]
description: A small top on tubular legs, with a book shelf or an attached seat.
sizes: {w: 0.6..0.72, d: 0.45..0.52, h: 0.66..0.76}
parts:
  - {box: [w, d, [h - 0.022, h]], corner: 0.03}
define:
  legs:
    - {tube: [[w/2 - 0.04, d/2 - 0.04, h - 0.02], [w/2 - 0.02, d/2 - 0.02, 0]], radius: 0.014, mirror: xy}
  book box:
    - {box: [w - 0.08, d - 0.08, [h - 0.14, h - 0.02]], without: [front, top]}
variants:
  single:
    weight: 3
    parts:
      - {use: legs}
      - {use: book box}
  cantilever:
    weight: 2
    sizes: {w: 0.7|1.25}
    parts:
      - {tube: [[0.46*w, -d/2, 0.02], [0.46*w, d/2, 0.02], [0.46*w, 0.3*d, h - 0.04], [0.46*w, -0.4*d, h - 0.04]], radius: 0.017, mirror: x}
      - {use: book box}
  with seat:
    weight: 2
    sizes: {d: 0.4}
    parts:
      - {tube: [[0.22, 0.15, 0], [0.22, 0.1, h - 0.03], [0.22, -0.1, h - 0.03]], radius: 0.014, mirror: x}
      - {tube: [[0.22, 0.14, 0.2], [0.22, -0.28, 0.42], [0.22, -0.62, 0.42], [0.2, -0.7, 0.78]], radius: 0.013, mirror: x}
      - {tube: [[0.22, -0.58, 0.42], [0.22, -0.68, 0]], radius: 0.013, mirror: x}
      - {box: [0.44, 0.38, 0.02], corner: 0.06, at: [0, -0.44, 0.44]}
      - {box: [0.44, 0.02, 0.18], at: [0, -0.68, 0.71]}
  double:
    sizes: {w: 1.1..1.3}
    parts:
      - {use: legs}
      - {use: book box}
  wooden:
    parts:
      - {box: [w - 0.03, d - 0.03, [h - 0.16, h - 0.01]]}
      - {box: [0.04, 0.04, [0, h - 0.1]], at: [w/2 - 0.04, d/2 - 0.04, 0], mirror: xy}
      - {box: [0.025, d - 0.08, 0.04], at: [w/2 - 0.04, 0, 0.15], mirror: x}
