name: pig
aliases: [hog, swine]
parent: quadruped
keywords: [animal, farm, livestock, piglet, boar, sow]
description: A fat, rounded body on very short legs, with a blunt snout and no visible neck.
sizes: {l: 0.6..0.8, h: 0.42..0.5, r: 0.23..0.29, x: 0.5*r, stride: 0..8, nod: 5..25, head: 1, ear: 20..80, unit: 0.9..1.15}
define:
  forelegs:
    - {tube: [[0, 0, 0], [0, 0.03*h, -0.3*h], [0, 0, -0.62*h], [0, h*(0..0.004*stride), -0.92*h], [0, -0.02*h, -h]], radius: [0.11, 0.085, 0.05, 0.035, 0.033], ends: round, turn: [stride*(2*i - 1)*(0.4..1), 0, 0], at: [-x, -l/2, h], to: [x, -l/2, h], repeat: 2, vary: true}
  hind legs:
    - {tube: [[0, 0, 0], [0, -0.06*h, -0.27*h], [0, 0.12*h, -0.56*h], [0, 0.1*h, -0.92*h], [0, 0.07*h, -h]], radius: [0.14, 0.11, 0.055, 0.035, 0.033], ends: round, turn: [stride*(1 - 2*i)*(0.4..1), 0, 0], at: [-x, l/2, h], to: [x, l/2, h], repeat: 2, vary: true}
parts:
  - {tube: [[0, -0.42*l, h], [0, 0.42*l, h]], radius: [0.92*r, r, r, 0.95*r], flatten: [0.92, 1, 1], ends: round, scale: unit}
  - {use: forelegs, scale: unit}
  - {use: hind legs, scale: unit}
  - {tube: [[0, 0, 0], [0, 0.08, 0.05], [0.04, 0.1, 0], [0.02, 0.06, -0.02], [0, 0.14, -0.05]], radius: 0.012, smooth: true, at: [0, unit*(0.42*l + 0.8*r), unit*(h + 0.08)], scale: unit}
  - at: [0, unit*(-l/2 - 0.05), h*unit]
    scale: head*unit
    turn: [nod, 0, -15..15]
    parts:
      - {revolve: [[0.19, -0.05], [0.18, 0.1], [0.13, 0.22], [0.07, 0.31], [0.065, 0.4]], turn: [90, 0, 0]}
      - {ellipsoid: [0.12, 0.025, [0, 0.2]], taper: 0.6, turn: [ear, 35, 0], at: [0.09, -0.12, 0.1], mirror: x}
variants:
  standing: {weight: 3}
  walking: {weight: 2, sizes: {stride: 18..30}}
  rooting: {sizes: {nod: 40..55}}
  piglet: {sizes: {unit: 0.35..0.55, l: 0.5, r: 0.2, head: 1.05, stride: 5..20}}
