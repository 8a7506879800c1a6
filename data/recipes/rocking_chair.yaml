name: rocking chair
aliases: [rocker]
parent: chair
keywords: [furniture, seat, porch, nursery, wooden, glider]
description: A high-backed armchair that stands on two curved runners.
sizes: {w: 0.48..0.58, d: 0.44..0.52, seat: 0.4..0.44, back: 0.58..0.75, lean: 12..20, pad: 0.035, rail: 0.018}
define:
  arms:
    - {tube: [[w/2, -0.42*d, seat], [w/2, -0.45*d, seat + 0.22], [w/2, d/2 + 0.06, seat + 0.23]], radius: 0.02, square: 1, mirror: x}
  back frame:
    - {box: [0.035, 0.035, [0, back]], at: [w/2 - 0.02, 0, 0], mirror: x}
    - {box: [w, 0.025, [back - 0.1, back]]}
parts:
  - {tube: [[w/2, -0.4, 0.08], [w/2, -0.2, 0.02], [w/2, 0.05, 0], [w/2, 0.3, 0.03], [w/2, 0.55, 0.11]], radius: rail, square: 1, smooth: true, mirror: x}
  - {tube: [[w/2, 0.24, 0.02], [w/2 - 0.03, 0.4*d, seat - 0.02]], radius: rail, mirror: xy}
  - {box: [w, d, [seat - pad, seat]], round: 0.3*pad}
variants:
  spindle:
    weight: 3
    parts:
      - {turn: [-lean, 0, 0], at: [0, d/2, seat], parts: [{use: back frame}, {box: [0.015..0.045, 0.014, [0, back]], at: [-0.3*w, 0, 0], to: [0.3*w, 0, 0], repeat: 5|6}]}
      - {use: arms}
  upholstered:
    weight: 2
    sizes: {pad: 0.14}
    parts:
      - {box: [w, 0.11, [-0.1, back]], round: 0.05, turn: [-lean, 0, 0], at: [0, d/2, seat]}
      - {box: [0.08, d + 0.08, [seat - pad, seat + 0.19]], round: 0.035, at: [w/2 + 0.02, 0.04, 0], mirror: x}
  ladder back:
    parts:
      - {turn: [-lean, 0, 0], at: [0, d/2, seat], parts: [{use: back frame}, {box: [w, 0.015, 0.06], at: [0, 0, 0.14], to: [0, 0, 0.7*back], repeat: 3}]}
      - {use: arms, chance: 0.6}
  bentwood:
    sizes: {rail: 0.013}
    parts:
      - {ellipsoid: [w, 0.03, [-0.02, back]], square: 0.5, turn: [-lean, 0, 0], at: [0, d/2, seat]}
      - {tube: [[w/2, -0.35, 0.06], [w/2, -0.45, 0.3], [w/2, -0.25, 0.6], [w/2, d/2 + 0.07, 0.65]], radius: 0.014, smooth: true, mirror: x}
      - {ring: 0.17, radius: 0.01, turn: [0, 90, 0], at: [w/2, 0, 0.19], mirror: x}
