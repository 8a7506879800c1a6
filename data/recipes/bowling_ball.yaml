name: bowling ball
parent: ball
keywords: [sport, bowling, alley, finger holes, round]
description: A heavy sphere with three finger holes.
sizes: {r: 0.108, hole: 0.022..0.03, span: 35..48}
parts:
  - turn: [0..70, 0, 0]
    parts:
      - {ellipsoid: [2*r, 2*r, 2*r]}
      - {cylinder: [hole, hole, [0.45*r, 1.1*r]], turn: [0, 10, 0], mirror: x, cut: true}
      - {cylinder: [1.15*hole, 1.15*hole, [0.45*r, 1.1*r]], turn: [span, 0, 0], cut: true}
