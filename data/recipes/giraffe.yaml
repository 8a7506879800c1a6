name: giraffe
parent: quadruped
keywords: [animal, safari, long neck, zoo, savanna]
description: A short, sloping body on very long legs, with a very long neck and a small head.
sizes: {l: 0.95..1.15, h: 2.1..2.4, r: 0.44..0.52, x: 0.5*r, stride: 0..5, neck: 2.1..2.6, bow: 18..35, nod: 10..30}
define:
  forelegs:
    - {tube: [[0, 0, 0], [0, 0.03*h, -0.3*h], [0, 0, -0.62*h], [0, h*(0..0.004*stride), -0.92*h], [0, -0.02*h, -h]], radius: [0.22, 0.1, 0.075, 0.05, 0.07], ends: round, turn: [stride*(2*i - 1)*(0.4..1), 0, 0], at: [-x, -l/2, h], to: [x, -l/2, h], repeat: 2, vary: true}
  hind legs:
    - {tube: [[0, 0, 0], [0, -0.06*h, -0.27*h], [0, 0.12*h, -0.56*h], [0, 0.1*h, -0.92*h], [0, 0.07*h, -h]], radius: [0.26, 0.13, 0.075, 0.05, 0.07], ends: round, turn: [stride*(1 - 2*i)*(0.4..1), 0, 0], at: [-x, l/2, h], to: [x, l/2, h], repeat: 2, vary: true}
parts:
  - {tube: [[0, -0.42*l, h + 0.25], [0, l/2, h + 0.02]], radius: [1.1*r, r, 0.8*r], flatten: [0.78, 1, 1], ends: round}
  - {use: forelegs}
  - {use: hind legs}
  - {tube: [[0, l/2 + 0.3, h + 0.2], [0, l/2 + 0.48, h - 0.1], [-0.15..0.15, l/2 + 0.52, h - 0.95]], radius: [0.04, 0.02, 0.05], smooth: true}
  - at: [0, -l/2, h + 0.35]
    turn: [bow, 0, -20..20]
    parts:
      - {tube: [[0, 0, 0], [0, 0, neck]], radius: [0.4, 0.22, 0.16, 0.12], flatten: [0.72, 1, 1]}
      - at: [0, 0, neck]
        turn: [nod - bow, 0, 0]
        parts:
          - {tube: [[0, 0, 0], [0, -0.48, 0]], radius: [0.16, 0.14, 0.065], flatten: [0.8, 1, 1], ends: round}
          - {tube: [[0.06, 0, 0.1], [0.08, 0.06, 0.33]], radius: 0.028, mirror: x}
          - {ellipsoid: [0.25, 0.04, 0.1], at: [0.2, 0.06, 0.08], mirror: x}
variants:
  standing: {weight: 3}
  walking: {weight: 2, sizes: {stride: 12..22, bow: 32..50}}
  browsing: {sizes: {bow: 5..15, nod: -45..-15}}
  stooping: {sizes: {bow: 75..110, nod: 55, stride: 12}}
