name: c clamp
aliases: [g clamp, g cramp]
parent: clamp
keywords: [tool, woodworking, metalwork, screw, workshop]
description: A C-shaped frame closed by a screw with a sliding cross bar.
sizes: {gap: 0.06..0.15, throat: gap*(0.5..0.7), t: 0.11*gap, open: 0.3..0.7, bend: 0.2*gap}
parts:
  - {tube: [[throat + t, 0, gap], [bend, 0, gap], [0, 0, gap - bend], [0, 0, bend], [bend, 0, 0], [throat + t, 0, 0]], radius: t, flatten: [1, 0.6, 1], square: 0.7}
  - {cylinder: [2*t, 2*t, 2.6*t], at: [throat, 0, 0]}
  - at: [throat, 0, 1.5*t + open*0.7*gap]
    parts:
      - {cylinder: [1.1*t, 1.1*t, [-1.25*gap, 0]]}
      - {cylinder: [2*t, 2*t, 0.6*t]}
      - {tube: [[-0.35*gap, 0, 0], [0.35*gap, 0, 0]], radius: 0.35*t, turn: [0, 0, 0..180], at: [0, 0, -1.18*gap]}
variants:
  half open: {weight: 2}
  open: {sizes: {open: 0..0.15}}
  closed: {sizes: {open: 0.9..1, bend: 0.3*gap}}
  deep throat: {sizes: {throat: gap*(1..1.4)}}
