name: chandelier
parent: light
keywords: [lighting, ceiling, crystal, candles, hanging, ballroom]
description: A hanging light with many arms or tiers around a central stem.
sizes: {r: 0.28..0.5, h: r*(1..1.5), n: 5|6|8, chain: 0.15..0.5}
define:
  stem:
    - {revolve: [[0, -0.25*r], [0.15*r, -0.05*r], [0.16*r, 0.05*r], [0.04*r, 0.2*h], [0.11*r, 0.45*h], [0.03*r, 0.7*h], [0.08*r, 0.9*h], [0.008, h]]}
  arm:
    - {tube: [[0, 0, 0], [0.3*r, 0, 0.12*r], [0.65*r, 0, -0.18*r], [0.95*r, 0, -0.08*r], [r, 0, 0.18*r]], radius: 0.009, smooth: true}
  candle:
    - {revolve: [[0.008, 0], [0.05, 0.02], [0.013, 0.025], [0.013, 0.12], [0.02, 0.14], [0, 0.19]]}
  branch:
    - {use: arm}
    - {use: candle, at: [r, 0, 0.17*r]}
parts:
  - {revolve: [[0.008, h - 0.02], [0.008, h + chain], [0.06, h + chain + 0.04]]}
variants:
  candle arms:
    weight: 3
    parts:
      - {use: stem}
      - {use: branch, around: n}
  shaded arms:
    weight: 2
    sizes: {n: 3|5|6}
    parts:
      - {use: stem}
      - {around: n, parts: [{use: arm}, {revolve: [[0.01, 0], [0.055, 0.04], [0.08, 0.14]], open: true, at: [r, 0, 0.17*r]}]}
  two tiers:
    weight: 2
    parts:
      - {use: stem}
      - {use: branch, around: 8}
      - {use: branch, scale: 0.6, turn: [0, 0, 22], at: [0, 0, 0.5*h], around: 4}
  wheel:
    parts:
      - {ring: r, radius: 0.02}
      - {use: candle, at: [r, 0, 0], around: n + 2}
      - {tube: [[r, 0, 0], [0, 0, h]], radius: 0.007, around: 3|4}
  crystal tiers:
    parts:
      - {cylinder: [2*r*(1 - 0.24*i), 2*r*(1 - 0.24*i), 0.14], open: true, step: [0, 0, -0.11], repeat: 4}
      - {tube: [[r, 0, 0.07], [0, 0, h]], radius: 0.006, around: 4}
  starburst:
    parts:
      - {ellipsoid: [0.12, 0.12, 0.12]}
      - {cylinder: [0.016, 0.016, [0, h]]}
      - {turn: [0, 45*(i % 3) - 45, 0], around: 15, parts: [{tube: [[0, 0, 0], [r, 0, 0]], radius: 0.006}, {ellipsoid: [0.07, 0.07, 0.07], at: [r, 0, 0]}]}
