name: head
aliases: [human head]
keywords: [face, anatomy, portrait, body part, mannequin head]
description: A rounded skull with a face, nose and ears, on a neck.
sizes: {w: 0.145..0.16, d: 0.185..0.205, jaw: 0.11..0.13, neck: 0.16}
parts:
  - {ellipsoid: [w, d, 0.17], square: 0.08, at: [0, 0, 0.03]}
  - {ellipsoid: [jaw, 0.13, [-0.118, 0.05]], taper: 1.2, turn: [-10, 0, 0], at: [0, -0.025, 0]}
  - {box: [0.034, 0.045, [-0.042, 0.018]], taper: 0.3, round: 0.008, at: [0, -d/2 + 0.004, 0]}
  - {ellipsoid: [0.016, 0.032, 0.058], at: [w/2, 0.008, -0.005], mirror: x}
  - {tube: [[0, 0.015, -0.02], [0, 0.03, -neck]], radius: [0.05, 0.056]}
variants:
  bald: {weight: 2}
  short hair:
    weight: 2
    parts:
      - {ellipsoid: [w + 0.025, d + 0.02, 0.15], at: [0, 0.012, 0.06]}
  long hair:
    parts:
      - {ellipsoid: [w + 0.05, 0.18, [-0.2, 0.135]], square: 0.25, at: [0, 0.035, 0]}
  short neck: {sizes: {neck: 0.09}}
  with shoulders:
    parts:
      - {ellipsoid: [0.3..0.4, 0.17, [-0.3, -0.14]], at: [0, 0.03, 0]}
      - {box: [1, 1, [-1, -0.23]], cut: true}
