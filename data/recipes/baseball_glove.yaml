name: baseball glove
aliases: [baseball mitt]
parent: glove
keywords: [sport, baseball, catcher, leather, mitt]
description: A big, cupped leather hand with thick fingers and a web beside the thumb.
sizes: {s: 0.9..1.1, r: 0.021..0.025, cup: 0.04..0.07, fan: 1}
parts:
  - scale: s
    parts:
      - {ellipsoid: [0.19, 0.085, [0, 0.19]], square: 0.25}
      - {ellipsoid: [0.13, 0.09, 0.14], at: [0.01, -0.04, 0.12], cut: true}
      - {tube: [[0, 0, 0], [0, 0.005, 0.08], [0, -0.6*cup, 0.14 + 0.025*f]], radius: r, smooth: true, ends: round, turn: [0, fan*(22*f - 18), 0], at: [-0.07, -0.005, 0.1], to: [0.025, 0.015, 0.1], repeat: 4}
      - {tube: [[0.05, -0.01, 0.04], [0.11, -0.03, 0.12], [0.125, -0.02 - cup, 0.21]], radius: 1.1*r, smooth: true, ends: round}
      - {ellipsoid: [0.12, 0.018, 0.15], square: 0.5, turn: [15, 12, -28], at: [0.08, -0.025, 0.185]}
variants:
  fielder: {weight: 2}
  outfield: {sizes: {s: 1.1..1.2, fan: 1.4}}
  catcher: {sizes: {r: 0.03}, parts: [{ring: 0.1*s, radius: 0.028, turn: [90, 0, 0], at: [0.015, -0.035, 0.135*s]}]}
