name: pallet
aliases: [shipping pallet]
keywords: [warehouse, freight, wooden, skid, forklift, euro pallet]
description: A low, slatted deck on blocks or stringers, open at the sides for forks.
sizes: {w: 1.1..1.25, d: 0.8..1.2, h: 0.1..0.13, boards: round(5..8)}
define:
  deck:
    - {box: [w, d/boards*(0.6..0.85), 0.022], at: [0, 0.05 - d/2, 0], to: [0, d/2 - 0.05, 0], repeat: boards}
  blocks:
    - {parts: [{box: [0.14, 0.11, [0, h]], at: [0.07 - w/2, 0, 0], to: [w/2 - 0.07, 0, 0], repeat: 3}], at: [0, 0.055 - d/2, 0], to: [0, d/2 - 0.055, 0], repeat: 3}
variants:
  block:
    weight: 3
    parts:
      - {use: deck, at: [0, 0, h + 0.02]}
      - {use: blocks}
      - {box: [0.14, d, 0.022], at: [0.07 - w/2, 0, h], to: [w/2 - 0.07, 0, h], repeat: 3}
      - {box: [w, 0.11, 0.022], at: [0, 0.055 - d/2, 0], to: [0, d/2 - 0.055, 0], repeat: 3}
  stringer:
    weight: 2
    parts:
      - {use: deck, at: [0, 0, h]}
      - {box: [0.04, d, [0, h]], at: [0.02 - w/2, 0, 0], to: [w/2 - 0.02, 0, 0], repeat: 3}
      - {box: [w, 0.1, 0.02], at: [0, 0.05 - d/2, 0], to: [0, d/2 - 0.05, 0], repeat: 3|5}
  plastic:
    parts:
      - {box: [w, d, [h, h + 0.035]], corner: 0.04}
      - {use: blocks}
  double faced: {parts: [{use: deck, to: [0, 0, h], repeat: 2}, {box: [0.06, d, [0, h]], at: [0.03 - w/2, 0, 0], to: [w/2 - 0.03, 0, 0], repeat: 3}]}
  half: {sizes: {w: 0.8, d: 0.6, boards: 5}, parts: [{use: deck, at: [0, 0, h]}, {box: [0.08, d, [0, h]], at: [0.04 - w/2, 0, 0], to: [w/2 - 0.04, 0, 0], repeat: 3}]}
