name: mat
keywords: [floor, doormat, bath mat, placemat, pad, soft furnishing]
description: A small, thin, flat pad.
sizes: {w: 0.55..0.95, d: w*(0.58..0.7), t: 0.006..0.02}
variants:
  oblong:
    weight: 3
    parts:
      - {box: [w, d, t], corner: 0..0.05}
  with a rim:
    weight: 2
    parts:
      - {box: [w, d, [0, 0.014]], corner: 0.03}
      - {box: [w - 0.06, d - 0.06, [0.007, 0.03]], cut: true}
  round:
    weight: 2
    sizes: {w: 0.35..0.8}
    parts:
      - {cylinder: [w, w*(1|0.65), t]}
  long:
    sizes: {w: 1.5..1.85, d: 0.6}
    parts:
      - {box: [w, d, t], corner: 0.03}
  half round:
    parts:
      - {cylinder: [w, 1.2*w, t]}
      - {box: [2, [0, 1], 0.2], cut: true}
