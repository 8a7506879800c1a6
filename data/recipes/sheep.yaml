name: sheep
parent: quadruped
keywords: [animal, farm, lamb, ram, ewe, wool]
description: A thick, woolly body on thin legs, with a small head and ears held sideways.
sizes: {l: 0.55..0.66, h: 0.52..0.6, r: 0.23..0.29, x: 0.45*r, stride: 0..8, neck: 0.36..0.42, bow: 40..65, nod: 20..40, horns: 0}
define:
  forelegs:
    - {tube: [[0, 0, 0], [0, 0.03*h, -0.3*h], [0, 0, -0.62*h], [0, h*(0..0.004*stride), -0.92*h], [0, -0.02*h, -h]], radius: [0.1, 0.07, 0.03, 0.022, 0.026], ends: round, turn: [stride*(2*i - 1)*(0.4..1), 0, 0], at: [-x, -l/2, h], to: [x, -l/2, h], repeat: 2, vary: true}
  hind legs:
    - {tube: [[0, 0, 0], [0, -0.06*h, -0.27*h], [0, 0.12*h, -0.56*h], [0, 0.1*h, -0.92*h], [0, 0.07*h, -h]], radius: [0.13, 0.1, 0.032, 0.022, 0.026], ends: round, turn: [stride*(1 - 2*i)*(0.4..1), 0, 0], at: [-x, l/2, h], to: [x, l/2, h], repeat: 2, vary: true}
parts:
  - {ellipsoid: [1.95*r, l + 0.38, 2*r], square: 0.35, at: [0, 0, h]}
  - {use: forelegs}
  - {use: hind legs}
  - {ellipsoid: [0.08, 0.08, 0.14..0.26], at: [0, l/2 + 0.19, h]}
  - at: [0, -l/2, h + 0.04]
    turn: [bow, 0, -20..20]
    parts:
      - {tube: [[0, 0, 0], [0, 0, neck]], radius: [0.75*r, 0.09], flatten: [0.85, 1, 1], ends: round}
      - at: [0, 0, neck]
        turn: [nod - bow, 0, 0]
        parts:
          - {tube: [[0, -0.02, 0], [0, -0.19, 0]], radius: [0.085, 0.042], flatten: [0.85, 1, 1], ends: round}
          - {ellipsoid: [0.14, 0.025, 0.055], at: [0.12, 0, 0.03], mirror: x}
          - {tube: [[0.04, -0.03, 0.06], [0.1, 0.07, 0.12], [0.14, 0.13, 0], [0.16, 0.02, -0.09], [0.2, -0.06, -0.02]], radius: [0.04, 0.012], smooth: true, mirror: x, when: horns}
variants:
  standing: {weight: 3}
  grazing: {weight: 2, sizes: {bow: 115..130, nod: 65}}
  ram: {sizes: {horns: 1}}
  shorn: {sizes: {r: 0.18..0.2, stride: 12..25}}
