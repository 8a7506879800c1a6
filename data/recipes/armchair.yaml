name: armchair
aliases: [easy chair, sofa chair]
parent: chair
keywords: [furniture, seat, living room, upholstered, club chair, wing chair, tub chair]
description: A wide, padded seat for one with a back and two arms.
sizes: {w: 0.5..0.62, d: 0.6..0.75, seat: 0.4..0.47, foot: 0.03..0.12, arm: 0.12..0.22, rest: seat + (0.14..0.22), back: 0.35..0.52, pad: 0.13..0.22, lean: 6..16, soft: 0.02..0.06}
define:
  body:
    - {box: [w, d, [foot, seat]], round: soft}
    - {box: [w + arm, pad, [foot - seat, back]], round: soft, turn: [-lean, 0, 0], at: [0, d/2, seat]}
  arms:
    - {box: [arm, d + 0.06, [foot, rest]], round: soft, at: [w/2 + arm/2, 0.04, 0], mirror: x}
  feet:
    - {tube: [[w/2, d/2 - 0.06, foot + 0.02], [w/2 + 0.15*foot, d/2 - 0.05 + 0.1*foot, 0]], radius: [0.026, 0.016], mirror: xy}
variants:
  club:
    weight: 3
    parts:
      - {use: body}
      - {use: arms}
      - {use: feet}
  on legs:
    weight: 2
    sizes: {foot: 0.18..0.28, arm: 0.06..0.1, pad: 0.08..0.13, d: 0.54..0.65}
    parts:
      - {use: body}
      - {use: arms}
      - {use: feet}
  wing:
    weight: 2
    sizes: {back: 0.6..0.75, foot: 0.14..0.22, arm: 0.1, pad: 0.12}
    parts:
      - {use: body}
      - {use: arms}
      - {use: feet}
      - {tube: [[0, -d/2, 0], [0, d/2, 0]], radius: 0.07, at: [w/2 + 0.07, 0, rest - 0.03], mirror: x}
      - {ellipsoid: [0.08, 0.36, [0.1, back]], square: 0.5, turn: [-lean, 0, 0], at: [w/2 + 0.05, d/2 - 0.1, seat], mirror: x}
  open arms:
    weight: 2
    sizes: {foot: seat - 0.13, arm: 0, pad: 0.09, lean: 12..22, d: 0.55..0.65}
    parts:
      - {use: body}
      - {tube: [[w/2 + 0.02, -d/2, 0], [w/2 + 0.02, -0.45*d, rest], [w/2 + 0.02, d/2, rest - 0.03], [w/2 + 0.02, 0.65*d, 0]], radius: 0.023, square: 1, mirror: x}
  tub:
    weight: 2
    sizes: {w: 0.66..0.8, foot: 0.05..0.25, back: 0.28..0.4}
    parts:
      - {cylinder: [w, w, [foot, seat + back]], taper: 1..1.12, square: 0.25}
      - {box: [0.74*w, [-w, 0.36*w], [seat, 1.2]], corner: 0.28*w, taper: 1.15, cut: true}
      - {box: [1.5, 2, [0, 1]], turn: [14, 0, 0], at: [0, 0.4*w, seat + back], cut: true}
      - {cylinder: [0.04, 0.04, [0, foot]], at: [0.3*w, 0.3*w, 0], mirror: xy}
  rolled arms:
    weight: 2
    sizes: {soft: 0.06, arm: 0.15}
    parts:
      - {use: body}
      - {use: arms}
      - {use: feet}
      - {tube: [[0, -d/2, 0], [0, d/2, 0]], radius: 0.11, at: [w/2 + 0.11, 0, rest - 0.04], mirror: x}
      - {box: [w, 0.16, [0, back + 0.04]], round: 0.07, turn: [-lean, 0, 0], at: [0, d/2 - 0.14, seat]}
  cube:
    sizes: {soft: 0.01, lean: 0, back: 0.26, rest: seat + 0.26, foot: 0.03..0.14}
    parts:
      - {use: body}
      - {use: arms}
      - {use: feet}
