name: quad bike
aliases: [atv, all-terrain vehicle]
keywords: [vehicle, off road, four wheeler, farm, motorbike]
description: A saddle and handlebars between four fat wheels.
sizes: {base: 1.15..1.3, w: 1.05..1.2, r: 0.27..0.32, tyre: 0.26}
define:
  wheel:
    - {cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0]}
parts:
  - {use: wheel, at: [w/2 - 0.13, base/2, r], mirror: xy}
  - {box: [0.42, 1.25*base, [0.22, 0.7]], round: 0.1}
  - {box: [w - 0.05, 0.65, 0.1], round: 0.04, at: [0, base/2, 2*r + 0.1], mirror: y}
  - {box: [0.33, [-0.15, 0.65], [0.68, 0.87]], round: 0.07}
  - {ellipsoid: [0.4, 0.55, 0.35], at: [0, -0.28, 0.78]}
  - {tube: [[0, -0.42, 0.8], [0, -0.35, 1.05], [0.38, -0.28, 1.1]], radius: 0.02, mirror: x}
  - {box: [0.85*w, 0.45, 0.04], at: [0, 0, 0.27]}
variants:
  sport: {weight: 2, sizes: {r: 0.25..0.28}}
  utility:
    weight: 2
    parts:
      - {box: [0.85, 0.42, 0.05], at: [0, 0.6*base, 2*r + 0.23], mirror: y}
  with box:
    parts:
      - {box: [0.85, 0.45, 0.35], round: 0.05, at: [0, 0.65*base, 2*r + 0.33]}
