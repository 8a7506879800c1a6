name: deer
parent: quadruped
keywords: [animal, forest, stag, doe, reindeer, elk, moose, antlers]
description: A slim body on thin legs, with an upright neck, large ears and, on a stag, branching antlers.
sizes: {l: 0.62..0.74, h: 0.74..0.85, r: 0.18..0.22, x: 0.5*r, stride: 0..8, neck: 0.48..0.58, bow: 20..42, nod: 10..25, antler: 0.4..0.7}
define:
  forelegs:
    - {tube: [[0, 0, 0], [0, 0.03*h, -0.3*h], [0, 0, -0.62*h], [0, h*(0..0.004*stride), -0.92*h], [0, -0.02*h, -h]], radius: [0.095, 0.045, 0.025, 0.018, 0.023], ends: round, turn: [stride*(2*i - 1)*(0.4..1), 0, 0], at: [-x, -l/2, h], to: [x, -l/2, h], repeat: 2, vary: true}
  hind legs:
    - {tube: [[0, 0, 0], [0, -0.06*h, -0.27*h], [0, 0.12*h, -0.56*h], [0, 0.1*h, -0.92*h], [0, 0.07*h, -h]], radius: [0.14, 0.08, 0.028, 0.018, 0.023], ends: round, turn: [stride*(1 - 2*i)*(0.4..1), 0, 0], at: [-x, l/2, h], to: [x, l/2, h], repeat: 2, vary: true}
  antler:
    - {tube: [[0, 0, 0], [0.3, 0.2, 0.35], [0.45, 0.2, 0.7], [0.35, 0.05, 1]], radius: [0.04, 0.018], smooth: true}
    - {tube: [[0, 0, 0], [0, -0.2, 0.07], [-0.03, -0.3, 0.24]], radius: [0.028, 0.01], at: [0.1, 0.08, 0.1], to: [0.45, 0.21, 0.62], repeat: 2|3|4}
parts:
  - {tube: [[0, -l/2, h], [0, l/2, h + 0.04]], radius: [0.95*r, r, 0.85*r], flatten: [0.82, 1, 1], ends: round}
  - {use: forelegs}
  - {use: hind legs}
  - {ellipsoid: [0.07, 0.05, [0, 0.18]], turn: [-150..-50, 0, 0], at: [0, l/2 + 0.13, h + 0.12]}
  - at: [0, -l/2 - 0.04, h + 0.04]
    turn: [bow, 0, -20..20]
    parts:
      - {tube: [[0, 0, 0], [0, 0, neck]], radius: [0.15, 0.09, 0.07], flatten: [0.8, 1, 1]}
      - at: [0, 0, neck]
        turn: [nod - bow, 0, 0]
        parts:
          - {tube: [[0, 0, 0], [0, -0.22, 0]], radius: [0.08, 0.07, 0.03], flatten: [0.85, 1, 1], ends: round}
          - {ellipsoid: [0.075, 0.025, [0, 0.18]], turn: [-15, 52, 0], at: [0.04, 0.03, 0.04], mirror: x}
          - {use: antler, scale: antler, at: [0.03, 0, 0.05], mirror: x, when: antler}
variants:
  stag: {weight: 3}
  doe: {weight: 2, sizes: {antler: 0, stride: 0..20}}
  running: {sizes: {stride: 30..50, bow: 40..55}}
  grazing: {sizes: {bow: 122..135, nod: 65, neck: 0.62, antler: 0|0.4}}
