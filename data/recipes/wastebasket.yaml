name: wastebasket
aliases: [wastepaper basket, waste paper bin]
parent: bin
keywords: [container, office, paper, rubbish, trash, desk]
description: A small, open, flaring bin.
sizes: {r: 0.11..0.15, h: 0.26..0.38, base: 0.7..0.85}
variants:
  round:
    weight: 3
    parts:
      - {revolve: [[0, 0], [base*r, 0], [r, h]], wall: 0.003}
      - {ring: r, radius: 0.005, at: [0, 0, h]}
  oblong:
    weight: 3
    parts:
      - {revolve: [[0, 0], [base*r, 0], [r, 0.95*h], [1.07*r, 0.96*h], [1.07*r, h]], wall: 0.003, square: 0.8, scale: [1.25, 0.85, 1]}
  straight:
    parts:
      - {revolve: [[0, 0], [0.9*r, 0], [0.9*r, h]], wall: 0.004, square: 0|0.9}
  wire:
    parts:
      - {tube: [[base*r, 0, 0], [r, 0, h]], radius: 0.002, around: 30}
      - {ring: r, radius: 0.005, at: [0, 0, h]}
      - {cylinder: [2*base*r, 2*base*r, [0, 0.01]]}
      - {ring: r*(1 + base)/2, radius: 0.003, at: [0, 0, h/2]}
