name: forklift
aliases: [forklift truck, lift truck]
keywords: [vehicle, warehouse, industrial, pallet, loading, stacker]
description: A squat body under a guard cage, with an upright mast and two forks in front.
sizes: {w: 1.05..1.3, l: 1.9..2.5, mast: 2.1..2.9, lift: 0.05..0.3, fork: 1..1.3, r: 0.27..0.35, roof: 2.05..2.2}
define:
  cage:
    - {box: [w, [0.1, l], [0.15, 0.7]], round: 0.1}
    - {box: [w, [0.42*l, l], [0.3, 1.15]], round: 0.18}
    - {box: [0.5, 0.12, [1.1, 1.55]], at: [0, 0.62*l, 0]}
    - {tube: [[0, 0.25, 0.7], [0, 0.55, 1.35]], radius: 0.08}
    - {tube: [[0.45*w, 0.2, 0.7], [0.45*w, 0.4, roof], [0.45*w, 0.72*l, roof], [0.45*w, 0.75*l, 1]], radius: 0.04, square: 1, mirror: x}
    - {box: [0.9*w, [0.4, 0.72*l], 0.04], at: [0, 0, roof]}
    - {cylinder: [2*r, 2*r, 0.22], turn: [0, 90, 0], at: [w/2 - 0.08, 0.35, r], to: [w/2 - 0.08, l - 0.4, r], repeat: 2, mirror: x}
parts:
  - {box: [0.1, 0.16, [0.1, mast]], at: [0.3, -0.05, 0], mirror: x}
  - {box: [0.6, 0.1, 0.1], at: [0, 0, 0.5], to: [0, 0, mast - 0.05], repeat: 3}
  - {box: [0.9*w, 0.06, [lift, lift + 0.5]], at: [0, -0.16, 0]}
  - {box: [0.12, [-fork - 0.2, -0.15], 0.045], at: [0.22..0.4, 0, lift], mirror: x}
variants:
  counterbalance: {weight: 3, parts: [{use: cage}]}
  raised: {weight: 2, sizes: {mast: 2.8..4, lift: mast*(0.35..0.8)}, parts: [{use: cage}]}
  gas:
    parts: [{use: cage}, {tube: [[-0.3, 0.86*l, 1.3], [0.3, 0.86*l, 1.3]], radius: 0.17, ends: round}]
  walk behind:
    sizes: {w: 0.8..0.9, mast: 1.9..2.3}
    parts:
      - {box: [w, [0, 0.65], [0.04, 0.85]], round: 0.1}
      - {tube: [[0, 0.5, 0.8], [0, 0.85, 1.3]], radius: 0.035}
      - {box: [0.4, 0.12, 0.08], at: [0, 0.85, 1.3]}
      - {box: [0.1, [-0.9, 0], [0, 0.08]], at: [0.4, 0, 0], mirror: x}
  loaded: {parts: [{use: cage}, {box: [1, [-1.3, -0.2], [lift, lift + (0.6..1.1)]]}]}
