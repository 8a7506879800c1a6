name: cow
aliases: [cattle]
parent: quadruped
keywords: [animal, farm, livestock, bull, ox, calf, bovine]
description: A deep, boxy body on short legs, with a level neck, a broad head and often horns.
sizes: {l: 1.1..1.3, h: 0.92..1.05, r: 0.36..0.43, x: 0.5*r, stride: 0..7, neck: 0.55..0.65, bow: 62..82, nod: 30..50, horn: 0|0.12|0.2, udder: 1}
define:
  forelegs:
    - {tube: [[0, 0, 0], [0, 0.03*h, -0.3*h], [0, 0, -0.62*h], [0, h*(0..0.004*stride), -0.92*h], [0, -0.02*h, -h]], radius: [0.18, 0.11, 0.065, 0.052, 0.06], ends: round, turn: [stride*(2*i - 1)*(0.4..1), 0, 0], at: [-x, -l/2, h], to: [x, -l/2, h], repeat: 2, vary: true}
  hind legs:
    - {tube: [[0, 0, 0], [0, -0.06*h, -0.27*h], [0, 0.12*h, -0.56*h], [0, 0.1*h, -0.92*h], [0, 0.07*h, -h]], radius: [0.23, 0.16, 0.07, 0.052, 0.06], ends: round, turn: [stride*(1 - 2*i)*(0.4..1), 0, 0], at: [-x, l/2, h], to: [x, l/2, h], repeat: 2, vary: true}
parts:
  - {ellipsoid: [1.85*r, l + 0.6, 2.1*r], square: 0.5, at: [0, 0, h]}
  - {use: forelegs}
  - {use: hind legs}
  - {ellipsoid: [0.32, 0.4, 0.34], at: [0, 0.32*l, h - r], when: udder}
  - {tube: [[0, l/2 + 0.2, h + 0.3], [0, l/2 + 0.36, h + 0.1], [-0.15..0.15, l/2 + 0.38, h - 0.55]], radius: [0.035, 0.018, 0.04], smooth: true}
  - at: [0, -l/2, h + 0.08]
    turn: [bow, 0, -20..20]
    parts:
      - {tube: [[0, 0, 0], [0, 0, neck]], radius: [0.32, 0.17], flatten: [0.68, 1, 1], ends: round}
      - at: [0, 0, neck]
        turn: [nod - bow, 0, 0]
        parts:
          - {tube: [[0, -0.03, 0.03], [0, -0.38, 0]], radius: [0.16, 0.09], flatten: [0.85, 1, 1], ends: round}
          - {ellipsoid: [0.22, 0.05, 0.11], at: [0.2, 0, 0.05], mirror: x}
          - {tube: [[0.06, 0, 0.13], [0.1 + 0.7*horn, 0, 0.16], [0.1 + horn, 0, 0.16 + 0.7*horn]], radius: [0.035, 0.008], smooth: true, mirror: x, when: horn}
variants:
  standing: {weight: 3}
  walking: {weight: 2, sizes: {stride: 14..24}}
  grazing: {sizes: {bow: 120..135, nod: 70, neck: 0.72}}
  bull: {sizes: {horn: 0.22..0.4, udder: 0}, parts: [{ellipsoid: [0.65, 0.8, 0.95], at: [0, -0.42*l, h + 0.1]}]}
