name: vise
aliases: [vice, bench vise]
keywords: [tool, workshop, clamp, jaws, metalwork, workbench]
description: Two heavy jaws on a foot, closed by a screw with a sliding bar.
sizes: {w: 0.09..0.15, gap: 0.005..0.07, h: 0.14..0.19}
define:
  screw: [{tube: [[0, 0, 0], [0, -gap - 0.11, 0]], radius: 0.012}, {tube: [[0, 0, -0.12], [0, 0, 0.06]], radius: 0.006, ends: round, turn: [0, 0..90, 0], at: [0, -gap - 0.1, 0]}]
  jaw: [{extrude: [[0, h], [0.025, h], [0.06, 0.75*h], [0.07, 0.25*h], [0.015, 0.25*h], [0.02, 0.75*h], [0, 0.82*h]], plane: yz, depth: 0.65*w}, {box: [w, [0, 0.025], [0.83*h, h]]}]
  bench: [{use: jaw}, {use: jaw, scale: [1, -1, 1], at: [0, -gap, 0]}, {box: [0.6*w, [0.02, 0.14], [0, 0.72*h]], round: 0.008}, {box: [0.04, [-gap - 0.06, 0.19], [0.27*h, 0.55*h]]}, {use: screw, at: [0, 0, 0.42*h]}]
variants:
  swivel: {weight: 2, parts: [{use: bench}, {cylinder: [1.35*w, 1.35*w, [0, 0.025]], at: [0, 0.07, 0]}]}
  fixed: {parts: [{use: bench}, {box: [1.2*w, [0.01, 0.15], [0, 0.018]], corner: 0.02}]}
  machine: {parts: [{box: [1.3*w, [-0.15, 0.06], [0, 0.025]]}, {box: [w, 0.03, [0, 0.065]], at: [0, 0.04, 0], to: [0, -gap, 0], repeat: 2}, {box: [0.04, 0.025, [0, 0.06]], at: [0, -0.14, 0]}, {use: screw, scale: [0.6, 1, 0.6], at: [0, -0.08, 0.042]}]}
