name: mailbox
aliases: [postbox, letterbox]
keywords: [street, mail, post, letters, pillar box]
description: A round-topped box for letters, on a post or legs, or standing as a pillar.
sizes: {w: 0.17..0.26, d: 0.45..0.58, h: 0.12..0.18, z: 0.9..1.1}
define:
  vault:
    - {box: [w, d, [z, z + h]]}
    - {tube: [[0, -d/2, z + h], [0, d/2, z + h]], radius: w/2}
variants:
  kerbside:
    weight: 3
    parts:
      - {use: vault}
      - {box: [0.09, 0.09, [0, z]], at: [0, 0|0.15, 0]}
      - {tube: [[0, 0.05, z - 0.3], [0, -0.2, z]], radius: 0.03, square: 1, chance: 0.4}
      - {box: [0.008, 0.05, [0, 0.22]], turn: [0|90, 0, 0], at: [w/2, -0.05, z + h]}
  collection:
    weight: 2
    sizes: {w: 0.5..0.6, d: 0.5..0.6, h: 0.7..0.85, z: 0.15..0.25}
    parts:
      - {use: vault}
      - {box: [0.05, 0.05, [0, z]], at: [w/2 - 0.025, d/2 - 0.025, 0], mirror: xy}
  pillar:
    sizes: {w: 0.22..0.3, h: 1.3..1.55}
    parts:
      - {revolve: [[1.1*w, 0], [1.1*w, 0.25], [w, 0.28], [w, h - 0.2], [1.2*w, h - 0.16], [1.2*w, h - 0.1], [0.7*w, h - 0.03], [0, h]]}
      - {box: [0.26, 0.15, 0.05], at: [0, -w, 0.78*h], cut: true}
  box on post:
    parts:
      - {box: [0.35..0.45, 0.2..0.3, [z, z + (0.35..0.55)]], round: 0.02}
      - {cylinder: [0.07, 0.07, [0, z]]}
  wall mounted:
    sizes: {w: 0.3..0.4, d: 0.1..0.15, h: 0.25..0.42}
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [w + 0.02, d + 0.04, 0.015], turn: [15, 0, 0], at: [0, -0.01, h + 0.01]}
  box alone:
    sizes: {z: 0}
    parts:
      - {use: vault}
      - {box: [0.008, 0.05, [0, 0.22]], turn: [0|90, 0, 0], at: [w/2, -0.05, h]}
