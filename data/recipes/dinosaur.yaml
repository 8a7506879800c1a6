name: dinosaur
aliases: [dino]
keywords: [animal, prehistoric, reptile, extinct, raptor, jurassic]
description: A heavy body that tapers into a long, thick tail, on two strong hind legs or four pillars.
sizes:  # In body lengths, from shoulder to hip.
  girth: 0.24..0.32  # The body's radius.
  tail: 1.2..1.7
  drop: 0..0.4
  neck: 0.35..0.5
  crane: 25..50
  throat: 0.55*girth
  head: 0.36..0.52
  skull: 0.1..0.15
  posture: 0
  leg: 0.6..0.75
  stride: 0..22
  neck_y: -0.45 - neck*cos(crane)
  neck_z: neck*sin(crane)
  unit: 2.2..4
define:
  pillar:
    - {tube: [[0, 0, 0], [0, -0.05, -0.5*tall], [0, 0, -tall]], radius: [0.52*girth, 0.32*girth, 0.28*girth], ends: round}
  four legs:
    - {use: pillar, sizes: {tall: leg}, turn: [stride*(-1..1), 0, 0], at: [0.6*girth, 0.28, -0.03], mirror: x, vary: true}
    - {use: pillar, sizes: {tall: leg - 0.1 + 0.6*sin(posture)}, scale: [0.85, 0.85, 1], turn: [stride*(-1..1), 0, 0], at: [0.6*girth, -0.33, 0.4*sin(posture) - 0.1], mirror: x, vary: true}
  two legs:
    - turn: [stride*(-1..1), -(0..8), 0]
      at: [0.75*girth, 0.18, -0.2*sin(posture)]
      mirror: x
      vary: true
      parts:
        - {tube: [[0, 0, 0], [0, -0.17*leg, -0.38*leg], [0, 0.1*leg, -0.72*leg], [0, 0, -leg]], radius: [0.68*girth, 0.44*girth, 0.22*girth, 0.2*girth], flatten: [0.8, 1, 1], ends: round}
        - {ellipsoid: [0.2, [-0.3, 0.06], 0.08], at: [0, 0, -leg]}
    - {tube: [[0, 0, 0], [0.07, 0, -0.5*arm], [0.05, -0.55*arm, -0.7*arm]], radius: [0.06, 0.03], at: [0.6*girth, -0.42*cos(posture), 0.4*sin(posture) - 0.08], mirror: x}
parts:
  - scale: unit
    turn: [-posture, 0, 0]
    parts:
      - {ellipsoid: [1.85*girth, 1.25, 2.15*girth]}
      - {tube: [[0, -0.3, 0], [0, 0.6*neck_y - 0.2, 0.35*neck_z], [0, neck_y, neck_z]], radius: [0.75*girth, 1.15*throat, 0.85*throat], smooth: true}
      - {tube: [[0, 0, 0], [0, -0.75*head, 0]], radius: [skull, 0.62*skull], flatten: [0.8, 1, 1], ends: round, turn: [posture + (-5..25), 0, -15..15], at: [0, neck_y, neck_z]}
  - scale: unit
    tube: [[0, 0.3*cos(posture), 0.03 - 0.3*sin(posture)], [0, 0.3 + 0.4*tail, -0.55*drop - 0.4*sin(posture)], [0, 0.3 + tail, -drop - 0.4*sin(posture)]]
    radius: [0.8*girth, 0.42*girth, 0.2*girth, 0.02]
    smooth: true
    bend: 28
variants:
  tyrannosaur:
    weight: 3
    sizes: {posture: 0..20, leg: 0.85..1.05, drop: -0.1..0.3, arm: 0.22..0.35, skull: 0.13..0.18, stride: 10..30}
    parts: [{use: two legs, scale: unit}]
  sauropod:
    weight: 3
    sizes: {neck: 1..1.5, crane: 5..40, throat: 0.07..0.1, head: 0.18..0.24, skull: 0.06..0.08, tail: 1.4..2.1}
    parts: [{use: four legs, scale: unit}]
  upright:
    weight: 2
    sizes: {posture: 30..55, crane: 10..30, leg: 0.7..0.85, drop: 0.3..0.5, tail: 1.1..1.5, arm: 0.28..0.45}
    parts: [{use: two legs, scale: unit}]
  raptor:
    weight: 2
    sizes: {girth: 0.17..0.23, posture: 0..18, neck: 0.45..0.7, crane: 30..60, skull: 0.08..0.11, leg: 0.85..1.1, tail: 1.5..2, drop: -0.25..0.15, arm: 0.4..0.6, stride: 10..35}
    parts: [{use: two legs, scale: unit}]
  stegosaur:
    sizes: {girth: 0.28..0.34, posture: -12..-5, crane: -15..5, throat: 0.1, head: 0.22, skull: 0.07, tail: 1..1.3, drop: 0..0.3}
    parts:
      - {use: four legs, scale: unit}
      - extrude: [[-0.08, -0.1], [-0.13, 0.12], [0, 0.3], [0.13, 0.12], [0.08, -0.1]]
        plane: yz
        depth: 0.025
        scale: unit*(0.45 + 0.6*sin(180*f))
        turn: [0, 10, 0]
        at: [0.04*unit, unit*(-0.6 + 1.5*f), unit*(girth*(0.2 + 0.75*sin(180*f)))]
        repeat: 7
        mirror: x
  brachiosaur:
    sizes: {posture: 6..14, neck: 1.1..1.55, crane: 40..65, throat: 0.08..0.11, head: 0.2..0.26, skull: 0.075, tail: 1..1.5, drop: 0.2..0.5, leg: 0.65..0.8}
    parts: [{use: four legs, scale: unit}]
  horned:
    sizes: {girth: 0.3..0.36, neck: 0.25, crane: -5..10, skull: 0.18, tail: 0.85..1.15, drop: 0.2..0.4, leg: 0.55..0.65}
    parts:
      - {use: four legs, scale: unit}
      - {ellipsoid: [0.6, 0.06, 0.55], turn: [-35, 0, 0], at: [0, unit*(neck_y + 0.1), unit*(neck_z + 0.24)], scale: unit}
      - {tube: [[0.08, -0.08, 0.1], [0.14, -0.42, 0.36]], radius: [0.04, 0.008], at: [0, neck_y*unit, neck_z*unit], mirror: x, scale: unit}
  duck billed:
    sizes: {posture: -8..10, neck: 0.45..0.65, throat: 0.11, skull: 0.1, leg: 0.75..0.9, arm: 0.6..0.85}
    parts: [{use: two legs, scale: unit}]
