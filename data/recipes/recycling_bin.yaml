name: recycling bin
aliases: [recycle bin]
parent: bin
keywords: [container, waste, sorting, paper, office, bottles]
description: A rectangular tub or tall bin for sorted waste, often with a slotted lid.
sizes: {w: 0.34..0.42, d: 0.26..0.3, h: 0.36..0.52}
define:
  tub:
    - {revolve: [[0, 0], [0.42, 0], [0.5, 0.94*h], [0.53, 0.95*h], [0.53, h]], wall: 0.012, square: 0.85, scale: [w, d, 1]}
  lidded:
    - {box: [0.85*w, 0.85*d, [0, h]], taper: 1.15, corner: 0.03}
    - {box: [w + 0.02, d + 0.02, [h, h + 0.06]], corner: 0.04}
    - {cylinder: [0.5*w, 0.4*d, [0.7*h, 2*h]], square: 0|0.9, cut: true}
variants:
  desk side:
    weight: 3
    parts:
      - {use: tub}
  slim:
    weight: 2
    sizes: {w: 0.5..0.56, h: 0.7..0.8}
    parts:
      - {use: lidded}
  crate:
    sizes: {w: 0.5..0.65, d: 0.38..0.44, h: 0.32..0.38}
    parts:
      - {use: tub}
  station:
    sizes: {d: 0.4, h: 0.75..0.9}
    parts:
      - {use: lidded, step: [w + 0.02, 0, 0], repeat: 2|3}
  wheeled:
    sizes: {w: 0.58, d: 0.7, h: 1}
    parts:
      - {box: [0.8*w, 0.76*d, [0.02, h]], taper: 1.25, corner: 0.05}
      - {box: [w + 0.02, d, [h, h + 0.05]], corner: 0.06}
      - {cylinder: [0.22, 0.22, 0.05], turn: [0, 90, 0], at: [0.45*w, 0.38*d, 0.11], mirror: x}
