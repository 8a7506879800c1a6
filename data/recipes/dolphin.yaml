name: dolphin
keywords: [animal, sea, marine mammal, cetacean, bottlenose]
description: A round, streamlined body with a beak, a swept back fin, two flippers and level tail flukes.
sizes:  # The body is about 2 long.
  r: 0.17..0.22
  slim: 0.85..0.98
  arch: 0.03..0.18  # How far the tail drops below the back.
  sway: -0.08..0.08
  beak: 0.1..0.17
  brow: 0.5..0.62
  fin: 0.17..0.26
  flipper: 0.26..0.38
  fluke: 0.23..0.31
parts:
  - tube: [[0, -0.8, -0.45*arch], [0, -0.55, -0.14*arch], [0, -0.2, 0], [0, 0.2, -0.1*arch], [0.4*sway, 0.58, -0.48*arch], [sway, 0.92, -1.15*arch]]
    radius: [brow*r, 0.88*r, r, 0.83*r, 0.46*r, 0.16*r]
    flatten: [slim, 1, 1]
    smooth: true
    ends: round
  - {tube: [[0, 0, 0], [0, -beak - 0.08, -0.8*arch*beak]], radius: [0.055, 0.025], ends: round, at: [0, -0.82, -0.5*arch - 0.035], when: beak}
  - {extrude: [[-0.18, -0.05], [-0.03, 0.7*fin], [0.15, fin], [0.11, 0.4*fin], [0.18, -0.08]], plane: yz, depth: 0.03, at: [0, -0.08..0.08, 0.92*r]}
  - extrude: [[-0.04, -0.08], [0.55*flipper, -0.01], [flipper, 0.2], [0.45*flipper, 0.14], [-0.04, 0.08]]
    depth: 0.025
    turn: [0, 20..55, 0]
    at: [0.65*r*slim, -0.48, -0.45*r - 0.1*arch]
    mirror: x
  - extrude: [[0, -0.1], [0.6*fluke, 0.01], [fluke, 0.18], [0.45*fluke, 0.14], [0, 0.1]]
    depth: 0.022
    turn: [-95*arch + (-10..10), 0, 0]
    at: [sway, 0.92, -1.15*arch]
    mirror: x
variants:
  cruising: {weight: 3}
  leaping: {weight: 2, sizes: {arch: 0.25..0.48}}
  arched: {weight: 2, sizes: {arch: 0.15..0.3, r: 0.19..0.24}}
  slender: {sizes: {r: 0.14..0.17, beak: 0.16..0.22}}
  tail up: {sizes: {arch: -0.22..-0.03}}
  blunt headed: {sizes: {r: 0.21..0.26, beak: 0, fin: 0.25..0.42, flipper: 0.32..0.45, fluke: 0.28..0.36}}
  turning: {sizes: {sway: 0.15..0.35, beak: 0|0.12, fin: 0.1..0.2, brow: 0.6..0.72}}
