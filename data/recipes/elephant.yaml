name: elephant
parent: quadruped
keywords: [animal, safari, trunk, tusks, mammoth, zoo]
description: A huge body on pillar legs, with a big head, fan ears, tusks and a long trunk.
sizes: {l: 1.6..1.9, h: 1.8..2.1, r: 0.85..1, x: 0.52*r, stride: 0..6, ear: 1.3..1.7, tusk: 0.6..1.2, raised: 0, head: 1, unit: 0.88..1.05}
define:
  forelegs:
    - {tube: [[0, 0, 0], [0, -0.04, -0.55*h], [0, 0, -h]], radius: [0.44, 0.27, 0.25], turn: [stride*(2*i - 1)*(0.4..1), 0, 0], at: [-x, -l/2, h], to: [x, -l/2, h], repeat: 2, vary: true}
  hind legs:
    - {tube: [[0, 0, 0], [0, -0.08, -0.5*h], [0, 0.08, -h]], radius: [0.5, 0.3, 0.25], turn: [stride*(1 - 2*i)*(0.4..1), 0, 0], at: [-x, l/2, h], to: [x, l/2, h], repeat: 2, vary: true}
parts:
  - {ellipsoid: [1.9*r, l + 1.3, 2.1*r], square: 0.3, at: [0, 0, unit*(h + 0.1)], scale: unit}
  - {use: forelegs, scale: unit}
  - {use: hind legs, scale: unit}
  - {tube: [[0, l/2 + 0.5, h + 0.5], [0, l/2 + 0.75, h], [-0.2..0.2, l/2 + 0.8, h - 0.9]], radius: [0.08, 0.035], smooth: true, scale: unit}
  - at: [0, unit*(-l/2 - 0.85), unit*(h + 0.45)]
    scale: head*unit
    turn: [0, 0, -15..15]
    parts:
      - {ellipsoid: [1.05, 1.25, 1.3]}
      - {ellipsoid: [[0, 0.75*ear], 0.07, ear], taper: 1.4, turn: [0, 0, 15..65], at: [0.35, 0.1, -0.05], mirror: x}
      - {tube: [[0.25, -0.35, -0.4], [0.33, -0.45 - 0.4*tusk, -0.45 - 0.4*tusk], [0.28, -0.45 - tusk, -0.45 - 0.35*tusk]], radius: [0.09, 0.02], smooth: true, mirror: x}
      - {tube: [[0, -0.3, 0], [0, -0.72, -0.55], [0, -0.8 - 0.6*raised, -1.4 + 1.2*raised], [-0.3..0.3, (-1.2..-0.5) - 0.6*raised, -2.1 + 2.9*raised]], radius: [0.36, 0.2, 0.13, 0.08], smooth: true}
variants:
  african: {weight: 2}
  walking: {weight: 2, sizes: {stride: 14..24}}
  asian: {sizes: {ear: 0.75..0.95, tusk: 0.1..0.6, stride: 0..15}}
  trumpeting: {sizes: {raised: 1}}
  calf: {sizes: {unit: 0.35..0.55, l: 1.3, h: 1.6, r: 0.8, tusk: 0.05, head: 1.05}}
