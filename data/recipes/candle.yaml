name: candle
keywords: [lighting, wax, flame, wick, decor, taper, tea light]
description: A stick or pillar of wax with a wick.
sizes: {r: 0.025..0.045, h: r*(2..4.5)}
parts:
  - {cylinder: [0.002, 0.002, [h - 0.01, h + 0.012]]}
  - {ellipsoid: [0.01, 0.01, [h + 0.005, h + 0.035]], taper: 0.3, chance: 0.4}
variants:
  pillar:
    weight: 3
    parts:
      - {revolve: [[r, 0], [r, h], [0.8*r, h], [0, h - 0.008]]}
  taper:
    weight: 2
    sizes: {r: 0.01..0.013, h: 0.16..0.3}
    parts:
      - {revolve: [[r, 0], [0.8*r, h - 0.015], [0.002, h]]}
  melted:
    weight: 2
    sizes: {r: 0.015..0.03, h: r*(3..7)}
    parts:
      - {revolve: [[1.6*r, 0], [r, 0.008], [r, h], [0, h - 0.006]]}
      - {tube: [[0.95*r, 0, h], [r, 0, h*(0.3..0.85)]], radius: [0.12*r, 0.2*r], ends: round, around: 6, vary: true}
  in a jar:
    sizes: {r: 0.035..0.045, h: 0.05..0.07}
    parts:
      - {cylinder: [2*r, 2*r, [0, h]]}
      - {cylinder: [2*r + 0.004, 2*r + 0.004, [0, h + 0.025]], wall: 0.003}
  on a dish:
    sizes: {r: 0.012..0.025, h: 0.08..0.15}
    parts:
      - {cylinder: [2*r, 2*r, [0, h]]}
      - {revolve: [[0, 0], [0.04, 0], [0.055, 0.012]], wall: 0.003}
  tea light:
    sizes: {r: 0.019, h: 0.016}
    parts:
      - {cylinder: [2*r, 2*r, [0, h]]}
