name: paving stone
aliases: [paver, paving slab]
keywords: [pavement, path, patio, cobblestone, stepping stone, sett, flagstone]
description: A flat, thick stone laid in a path.
sizes: {w: 0.3..0.6, t: 0.035..0.07}
variants:
  flag:
    weight: 2
    parts:
      - {box: [w*(1|1|1.5), w, [0, t]], round: 0.006}
  block:
    weight: 2
    parts:
      - {box: [0.2..0.24, 0.1..0.16, [0, 0.05..0.08]], round: 0.007}
  natural:
    weight: 2
    parts:
      - {extrude: [[-0.5, -0.4..-0.1], [-0.1, -0.5], [0.3..0.5, -0.35], [0.55, 0.15], [0.1..0.3, 0.45], [-0.4, 0.25..0.45]], depth: [0, t], scale: [w, w, 1], taper: 0.93}
  sett:
    parts:
      - {box: [0.1..0.18, 0.1, [0, 0.09]], round: 0.018, taper: 0.9}
  round:
    parts:
      - {cylinder: [w, w, [0, t]], taper: 0.96}
  interlocking:
    parts:
      - {box: [0.2, 0.11, [0, 0.07]]}
      - {box: [0.055, 0.165, [0, 0.07]], at: [0.0725, 0, 0], mirror: x}
