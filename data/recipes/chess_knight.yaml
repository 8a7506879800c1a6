name: chess knight
parent: chess piece
keywords: [board game, chess, horse head, knight, game piece]
description: A horse's head and arched neck on a round foot.
sizes: {r: 0.015..0.019, tall: 1..1.15, nose: 0.9..1.15, t: 0.65..0.85}
define:
  outline: [{extrude: [[-0.65, 0.7], [-0.6, 1.35], [0, 2.2], [-0.8*nose, 2], [-nose, 2.4], [-0.2, 3.1], [-0.1, 3.5], [0.25, 3.2], [0.7, 2.7], [0.85, 1.7], [0.6, 0.7]], plane: yz, depth: t}]
parts: [{revolve: [[r, 0], [r, 0.3*r], [0.8*r, 0.5*r], [0.85*r, 0.65*r], [0.7*r, 0.85*r]]}]
variants:
  carved:
    weight: 2
    parts:
      - scale: [r, r, r*tall]
        parts:
          - {tube: [[0, 0, 0.7], [0, 0.1, 1.5], [0, 0.3, 2.3], [0, 0.05, 2.85]], radius: [0.68, 0.66, 0.45, 0.4], flatten: [0.75, 1, 1], smooth: true}
          - {tube: [[0, 0, 2.8], [0, -0.85*nose, 2.25]], radius: [0.44, 0.24], flatten: [0.8, 1, 1], ends: round}
          - {use: outline, sizes: {t: 0.2}}
          - {cylinder: [0.22, 0.25, [3, 3.5]], taper: 0.1, at: [0.18, 0, 0], mirror: x}
  flat sided: {parts: [{use: outline, scale: [r, r, r*tall]}]}
