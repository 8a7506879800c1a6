name: office chair
aliases: [swivel chair, desk chair, task chair, computer chair]
parent: chair
keywords: [furniture, seat, office, casters, gaming chair, executive chair]
description: A padded seat and back on a column and a five-armed base with casters.
sizes: {w: 0.46..0.54, d: 0.45..0.52, seat: 0.44..0.54, pad: 0.05..0.09, back: 0.48..0.62, gap: 0.04..0.12, lean: 5..15, star: 0.28..0.34}
define:
  backrest:
    - {turn: [-lean, 0, 0], at: [0, d/2, seat], parts: [{ellipsoid: [0.95*w, pad, [gap, back]], square: 0.5..0.85, taper: [0.8..1, 1]}, {box: [0.07, 0.03, [-pad, 0.6*back]], at: [0, 0.02, 0]}]}
  post arms:
    - {tube: [[0.3*w, 0.03, seat - pad], [w/2 + 0.04, 0.03, seat - pad], [w/2 + 0.04, 0.03, seat + 0.2]], radius: 0.017, mirror: x}
    - {box: [0.075, 0.25, 0.03], round: 0.012, at: [w/2 + 0.04, 0, seat + 0.21], mirror: x}
  loop arms:
    - {tube: [[w/2, -0.1, seat - pad], [w/2 + 0.04, -0.17, seat + 0.16], [w/2 + 0.04, 0, seat + 0.22], [0.45*w, d/2 + 0.03, seat + 0.19]], radius: 0.018, flatten: [1.5, 1, 1], smooth: true, mirror: x}
parts:
  - {box: [w, d, [seat - pad, seat]], round: 0.4*pad, corner: 0.05..0.14}
  - {cylinder: [0.055, 0.055, [0.08, seat - pad]]}
  - {box: [0.17, 0.24, [seat - pad - 0.05, seat - pad]]}
  - {around: 5, parts: [{tube: [[0, 0, 0.13], [0, star, 0.075]], radius: [0.024, 0.016], square: 1}, {ellipsoid: [0.05, 0.06, 0.07], at: [0, star - 0.01, 0.035]}]}
variants:
  task:
    weight: 3
    parts:
      - {use: backrest}
      - {use: post arms}
  executive:
    weight: 2
    sizes: {pad: 0.1..0.13, back: 0.66..0.8, gap: -0.06, w: 0.52..0.58}
    parts:
      - {use: backrest}
      - {use: loop arms}
  typist:
    weight: 2
    sizes: {w: 0.42..0.46, d: 0.42, back: 0.38..0.48, gap: 0.12..0.18}
    parts:
      - {use: backrest}
  with headrest:
    weight: 2
    sizes: {pad: 0.05, back: 0.58..0.64}
    parts:
      - {use: backrest}
      - {use: post arms}
      - {turn: [-lean, 0, 0], at: [0, d/2, seat + back], parts: [{ellipsoid: [0.3, 0.06, [0.03, 0.19]], square: 0.5}, {box: [0.05, 0.025, 0.2]}]}
  low back:
    sizes: {pad: 0.04, back: 0.38..0.46, gap: -0.04}
    parts:
      - {use: backrest}
      - {use: loop arms}
  gaming:
    parts:
      - {extrude: [[-0.24, 0], [0.24, 0], [0.22, 0.35], [0.28, 0.55], [0.15, 0.66], [0.12, 0.84], [-0.12, 0.84], [-0.15, 0.66], [-0.28, 0.55], [-0.22, 0.35]], plane: xz, depth: 0.09, turn: [-lean, 0, 0], at: [0, d/2, seat - 0.03]}
      - {ellipsoid: [0.09, d, 0.12], at: [0.44*w, 0, seat], mirror: x}
      - {use: post arms}
