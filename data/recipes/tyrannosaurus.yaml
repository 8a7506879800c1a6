name: tyrannosaurus
aliases: [t-rex, tyrannosaurus rex, tyrannosaur]
parent: dinosaur
keywords: [prehistoric, predator, theropod, allosaurus, biped]
description: A huge head and tiny arms on a body balanced over two strong legs by a long tail.
sizes:  # In body lengths, from shoulder to hip.
  girth: 0.24..0.32  # The body's radius.
  tail: 1.2..1.7
  drop: 0..0.4
  neck: 0.35..0.5
  crane: 25..50
  throat: 0.55*girth
  head: 0.45..0.56
  skull: 0.15..0.19
  posture: 0
  leg: 0.88..1.05
  stride: 0..22
  neck_y: -0.45 - neck*cos(crane)
  neck_z: neck*sin(crane)
  arm: 0.2..0.28
  unit: 3.2..4
define:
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
  walking:
    weight: 2
    sizes: {posture: 0..15, drop: -0.1..0.2, stride: 10..25}
    parts:
      - {use: two legs, scale: unit}
  upright:
    sizes: {posture: 30..48, crane: 10..30, leg: 0.8, drop: 0.3..0.5}
    parts:
      - {use: two legs, scale: unit}
  running:
    sizes: {posture: -5..5, crane: 10..25, drop: -0.25..0, stride: 30..45}
    parts:
      - {use: two legs, scale: unit}
  roaring:
    sizes: {posture: 10..22, crane: 35..55}
    parts:
      - {use: two legs, scale: unit}
      - {tube: [[0, 0, -0.05], [0, -0.3, -0.24]], radius: [0.1, 0.05], ends: round, at: [0, unit*(neck_y*cos(posture) + neck_z*sin(posture)), unit*(neck_z*cos(posture) - neck_y*sin(posture))], scale: unit}
