name: wheelchair
parent: chair
keywords: [mobility, hospital, disability, wheels, patient, accessible]
description: A seat between two large wheels, with small casters, footrests and push handles.
sizes: {w: 0.42..0.52, seat: 0.48..0.52, back: 0.38..0.45, r: 0.28..0.31, camber: 0, tyre: 0.016, pad: 0.04}
define:
  arms:
    - {tube: [[w/2, -0.18, seat], [w/2, -0.18, seat + 0.22], [w/2, 0.22, seat + 0.22]], radius: 0.017, mirror: x}
  handles:
    - {tube: [[w/2, 0.22, seat], [w/2, 0.24, seat + back + 0.03], [w/2, 0.37, seat + back + 0.03]], radius: 0.013, mirror: x}
parts:
  - {box: [w, 0.44, [seat - pad, seat]]}
  - {box: [w, 0.7*pad, [seat, seat + back]], at: [0, 0.22, 0]}
  - {turn: [0, 90 - camber, 0], at: [w/2 + 0.05 + camber/200, 0.2, r], mirror: x, parts: [{ring: r, radius: tyre}, {ring: 0.88*r, radius: 0.008, at: [0, 0, 0.04], when: r > 0.25}, {box: [2*r, 0.007, 0.005], around: 4, arc: 135}]}
  - {tube: [[w/2, 0.2, seat], [w/2, 0.2, 0.18], [w/2, -0.25, 0.18], [w/2, -0.22, seat - 0.02], [0.45*w, -0.32, seat - 0.05], [0.42*w, -0.44, 0.1]], radius: 0.013, mirror: x}
  - {cylinder: [0.17, 0.17, 0.03], turn: [0, 90, 0], at: [w/2, -0.24, 0.085], mirror: x}
  - {box: [0.44*w, 0.15, 0.012], at: [0.24*w, -0.47, 0.1], mirror: x}
variants:
  manual:
    weight: 4
    parts:
      - {use: arms}
      - {use: handles}
      - {box: [0.008, 0.36, [seat, seat + 0.17]], at: [w/2, 0.02, 0], mirror: x}
  powered:
    sizes: {r: 0.15, tyre: 0.04, pad: 0.1, back: 0.5..0.7}
    parts:
      - {use: arms}
      - {box: [w, 0.5, [0.1, 0.36]], round: 0.04, at: [0, 0.08, 0]}
  sports:
    sizes: {camber: 8..16, back: 0.2..0.3, w: 0.38}
  transport:
    sizes: {r: 0.11..0.16}
    parts:
      - {use: arms}
      - {use: handles}
