name: fireplace
aliases: [hearth]
keywords: [heating, fire, living room, chimney, mantel, logs, stone]
description: An open firebox in a surround or chimney breast, above a hearth.
sizes: {w: 1.2..1.8, h: 1.05..1.35, d: 0.35..0.55, mouth: w*(0.5..0.62), high: h*(0.6..0.7)}
define:
  firebox:
    - {box: [w, [-d, 0], [0, h]]}
    - {box: [mouth, [-1, -0.06], [0.02, high]], cut: true}
  shelf:
    - {box: [w + 0.14, [-d - 0.08, 0], [h, h + 0.06]]}
  hearth:
    - {box: [w + 0.1, [-d - (0.1..0.35), 0], [-(0.04..0.14), 0]]}
  logs:
    - {tube: [[-0.22, 0, 0], [0.22, 0, 0]], radius: 0.05, turn: [0, 0, -30..30], at: [0, -0.65*d, 0.07], step: [0, 0.04, 0.05], repeat: 3, vary: true}
variants:
  with mantel:
    weight: 3
    parts:
      - {use: firebox}
      - {use: shelf}
      - {use: hearth}
      - {use: logs, chance: 0.6}
      - {box: [0.15, [-d - 0.04, 0], [0, h]], at: [w/2 - 0.07, 0, 0], mirror: x}
  chimney breast:
    weight: 2
    parts:
      - {use: firebox}
      - {use: shelf}
      - {use: hearth}
      - {use: logs}
      - {box: [w*(0.7..1), [-0.85*d, 0], [h, 2.2..2.6]], taper: [0.65..1, 1]}
  arched:
    weight: 2
    parts:
      - {box: [w, [-d, 0], [0, h]]}
      - {cylinder: [mouth, 2*high, [0.06, 1]], square: 0.3, turn: [90, 0, 0], cut: true}
      - {use: shelf}
      - {use: hearth}
      - {use: logs}
  shallow surround:
    sizes: {d: 0.16..0.28}
    parts:
      - {use: firebox}
      - {use: shelf}
      - {use: hearth, chance: 0.5}
  letterbox:
    sizes: {w: 1.4..2}
    parts:
      - {box: [w, [-d, 0], [0, h]]}
      - {box: [0.75*w, [-1, -0.08], [0.35*h, 0.72*h]], cut: true}
