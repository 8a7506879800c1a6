name: folding chair
aliases: [foldable chair]
parent: chair
keywords: [furniture, seat, portable, event, camping chair, director's chair, folded chair]
description: A light seat and back on crossed legs that fold flat.
sizes: {w: 0.4..0.46, seat: 0.42..0.46, h: 0.76..0.88, r: 0.011..0.014, square: 0}
define:
  crossed:
    - {tube: [[w/2, -0.25, 0], [w/2, 0.2, h]], radius: r, square: square, mirror: x}
    - {tube: [[w/2 - 0.02, 0.27, 0], [w/2 - 0.02, -0.14, seat]], radius: r, square: square, mirror: x}
    - {tube: [[-w/2, 0.2, 0.08], [w/2, 0.2, 0.08]], radius: 0.7*r}
    - {tube: [[-w/2, -0.2, 0.09], [w/2, -0.2, 0.09]], radius: 0.7*r}
    - {box: [w, 0.02, [-(0.13..0.22), 0]], turn: [-26, 0, 0], at: [0, 0.2, h]}
variants:
  steel:
    weight: 3
    parts:
      - {use: crossed}
      - {box: [w - 0.02, [-0.27, 0.11], [seat - (0.02..0.05), seat]], corner: 0.05}
  slatted:
    weight: 2
    sizes: {square: 1, r: 0.016}
    parts:
      - {use: crossed}
      - {box: [w, 0.05, 0.015], at: [0, -0.24, seat], to: [0, 0.08, seat], repeat: 6}
  director:
    sizes: {w: 0.5..0.58}
    parts:
      - {tube: [[-w/2, 0.2, 0], [w/2, 0.2, seat]], radius: 0.016, square: 1, mirror: xy}
      - {box: [0.04, 0.48, 0.025], at: [w/2, 0, 0.01], to: [w/2, 0, 0.66], repeat: 2, mirror: x}
      - {box: [w, 0.42, 0.012], at: [0, 0, seat]}
      - {box: [0.03, 0.03, [seat, 0.66]], at: [w/2, -0.2, 0], mirror: x}
      - {box: [0.03, 0.03, [seat, h]], at: [w/2, 0.2, 0], mirror: x}
      - {box: [w, 0.008, [h - 0.17, h]], at: [0, 0.21, 0]}
  camping:
    sizes: {w: 0.5..0.56}
    parts:
      - {tube: [[-w/2, 0.24, 0], [w/2, 0.24, seat]], radius: 0.009, around: 4, mirror: x}
      - {box: [w, 0.48, 0.012], at: [0, 0, seat]}
      - {box: [w, 0.012, [0, 0.48]], turn: [-12, 0, 0], at: [0, 0.24, seat]}
      - {box: [0.1, 0.54, 0.01], at: [w/2 + 0.04, 0.02, 0.62], mirror: x}
      - {tube: [[w/2, -0.24, seat], [w/2 + 0.05, -0.24, 0.62]], radius: 0.009, mirror: x}
  folded:
    parts:
      - {tube: [[w/2, 0, 0], [w/2, 0, 0.92], [0.35*w, 0, 0.98], [0, 0, 0.98]], radius: r, mirror: x}
      - {tube: [[w/2 - 0.02, 0.03, 0.6], [w/2 - 0.02, 0.03, 0.08], [0, 0.03, 0.08]], radius: r, mirror: x}
      - {box: [w, 0.02, [0.8, 0.96]]}
      - {box: [w - 0.03, 0.04, [0.35, 0.73]]}
