name: futon
parent: sofa
keywords: [furniture, guest room, folding, mattress, couch, convertible, daybed]
description: A mattress folded into a seat and a sloping back on a low frame that opens flat.
sizes: {w: 1.4..2, d: 0.6..0.72, seat: 0.38..0.45, pad: 0.13..0.2, lean: 15..28}
parts:
  - {box: [w, d, [seat - pad, seat]], round: 0.06}
  - {box: [w, pad, [-0.05, 0.58]], round: 0.06, turn: [-lean, 0, 0], at: [0, d/2, seat - pad/2]}
  - {cylinder: [0.05, 0.05, [0, seat - pad]], at: [w/2 - 0.08, d/2 - 0.04, 0], mirror: xy}
variants:
  wooden arms:
    weight: 2
    parts:
      - {tube: [[w/2, -d/2, 0], [w/2, -d/2, 0.6], [w/2, 0.8*d, 0.6], [w/2, 0.8*d, 0]], radius: 0.032, square: 1, mirror: x}
      - {box: [0.02, 0.06, [seat - pad, 0.6]], at: [w/2, -0.25*d, 0], step: [0, 0.25*d, 0], repeat: 4, mirror: x}
  armless:
    weight: 2
  metal arms:
    parts:
      - {tube: [[w/2, -d/2, 0], [w/2, -0.35*d, 0.52], [w/2, 0.5*d, 0.56], [w/2, 0.9*d, 0]], radius: 0.022, smooth: true, mirror: x}
  opened flat:
    sizes: {lean: 88}
    parts: [{cylinder: [0.05, 0.05, [0, seat - pad]], at: [w/2 - 0.08, d/2 + 0.5, 0], mirror: x}]
