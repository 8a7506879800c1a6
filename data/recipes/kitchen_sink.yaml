name: kitchen sink
parent: sink
keywords: [fixture, kitchen, plumbing, washing up, drainer, stainless steel]
description: One or two deep, square bowls in a flat rim, with a tall tap.
sizes: {wide: 0.34..0.44, d: 0.46..0.55, deep: 0.17..0.23, n: 1, drainer: 0, wall: 0.005, spout: 0.22..0.36}
parts:
  - {box: [[-wide/2 - 0.04 - drainer, n*(wide + 0.03) - wide/2 + 0.01], d, 0.008], corner: 0.03}
  - {box: [wide, d - 0.12, [-deep, 0]], corner: 0.04, at: [0, -0.025, 0], step: [wide + 0.03, 0, 0], repeat: n}
  - {box: [wide - 2*wall, d - 0.12 - 2*wall, [wall - deep, 0.1]], corner: 0.04, at: [0, -0.025, 0], step: [wide + 0.03, 0, 0], repeat: n, cut: true}
  - {tube: [[0, 0, 0], [0, 0, 0.75*spout], [0, -0.09, spout], [0, -0.19, 0.7*spout]], radius: 0.013, smooth: true, at: [(n - 1)*wide/2, d/2 - 0.04, 0]}
variants:
  double:
    weight: 3
    sizes: {n: 2}
  single:
    weight: 2
    sizes: {wide: 0.45..0.72}
  with drainer:
    weight: 2
    sizes: {drainer: 0.35..0.48, n: 1|1|2}
    parts:
      - {box: [[-drainer - wide/2, -wide/2 - 0.03], 0.012, 0.016], at: [0, -0.33*d, 0], to: [0, 0.25*d, 0], repeat: 6}
  butler:
    sizes: {wide: 0.6..0.8, wall: 0.03, deep: 0.25}
  on a cupboard:
    sizes: {n: 1|2, drainer: 0.4}
    parts:
      - {box: [[-wide/2 - 0.04 - drainer, n*(wide + 0.03) - wide/2 + 0.01], d, [-0.88, 0]], without: [top]}
