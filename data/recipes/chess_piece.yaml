name: chess piece
aliases: [chessman]
keywords: [board game, toy, chess set, token, game piece]
description: A small turned figure on a wide, round foot.
sizes:
  r: 0.014..0.019
  h: r*(4.2..5)
define:
  stem:
    - {revolve: [[r, 0], [r, 0.25*r], [0.8*r, 0.45*r], [0.85*r, 0.6*r], [0.52*r, 0.9*r], [0.3*r, 0.62*h], [0.62*r, 0.66*h], [0.3*r, 0.71*h]]}
variants:
  pawn:
    weight: 3
    sizes: {h: r*(2.9..3.5)}
    parts: [{use: stem}, {ellipsoid: [1.1*r, 1.1*r, 1.1*r], at: [0, 0, 0.7*h + 0.45*r]}]
  rook:
    sizes: {h: r*(3..3.5)}
    parts:
      - {revolve: [[r, 0], [r, 0.3*r], [0.68*r, 0.8*r], [0.52*r, 0.72*h], [0.75*r, 0.78*h], [0.75*r, h], [0.5*r, h], [0.5*r, 0.88*h], [0, 0.88*h]]}
      - {box: [2*r, 0.25*r, [0.9*h, 2*h]], around: 3, cut: true}
  bishop:
    parts: [{use: stem}, {revolve: [[0.28*r, 0.7*h], [0.52*r, 0.8*h], [0.12*r, 0.95*h], [0.16*r, 0.98*h], [0, h]], smooth: true}]
  king or queen:
    weight: 2
    sizes: {h: r*(4.8..5.6)}
    parts:
      - {use: stem}
      - {revolve: [[0.32*r, 0.7*h], [0.62*r, 0.88*h], [0.2*r, 0.92*h]]}
      - one_of:
          - {ellipsoid: [0.35*r, 0.35*r, 0.35*r], at: [0, 0, 0.94*h]}
          - parts: [{box: [0.18*r, 0.15*r, [0.9*h, 1.06*h]]}, {box: [0.6*r, 0.15*r, 0.18*r], at: [0, 0, h]}]
  knight:
    parts:
      - {revolve: [[r, 0], [r, 0.3*r], [0.7*r, 0.8*r]]}
      - {extrude: [[-0.6, 0.7], [-0.55, 1.4], [0, 2.2], [-0.85, 2], [-1, 2.4], [-0.2, 3.1], [0.1, 3.5], [0.7, 2.7], [0.8, 1.7], [0.6, 0.7]], plane: yz, depth: 0.7, scale: r}
