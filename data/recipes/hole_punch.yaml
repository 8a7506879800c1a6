name: hole punch
aliases: [hole puncher, paper punch]
keywords: [stationery, office, desk, paper, perforator]
description: A flat base with two pins under a broad, sloping lever.
sizes: {w: 0.1..0.12, d: 0.07..0.12, slope: 18..32}
parts:
  - {box: [w, d, [0, 0.014]], corner: 0.01}
  - {box: [0.018, 0.04, [0, 0.042]], round: 0.004, at: [0.37*w, 0.25*d, 0], mirror: x}
  - {box: [w, [-0.95*d, 0], 0.008], corner: 0.012, turn: [-slope, 0, 0], at: [0, 0.42*d, 0.034]}
variants:
  two hole: {weight: 2}
  long: {sizes: {w: 0.26..0.29, d: 0.06..0.07}}
  heavy duty: {sizes: {d: 0.16..0.2, slope: 35}}
