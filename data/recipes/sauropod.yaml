name: sauropod
parent: dinosaur
keywords: [prehistoric, long neck, diplodocus, brachiosaurus, apatosaurus, brontosaurus]
description: A barrel body on four pillar legs, with a very long neck and tail and a tiny head.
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
  unit: 4.5..6
define:
  pillar:
    - {tube: [[0, 0, 0], [0, -0.05, -0.5*tall], [0, 0, -tall]], radius: [0.52*girth, 0.32*girth, 0.28*girth], ends: round}
  four legs:
    - {use: pillar, sizes: {tall: leg}, turn: [stride*(-1..1), 0, 0], at: [0.6*girth, 0.28, -0.03], mirror: x, vary: true}
    - {use: pillar, sizes: {tall: leg - 0.1 + 0.6*sin(posture)}, scale: [0.85, 0.85, 1], turn: [stride*(-1..1), 0, 0], at: [0.6*girth, -0.33, 0.4*sin(posture) - 0.1], mirror: x, vary: true}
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
  sauropod:
    weight: 3
    sizes: {neck: 1..1.5, crane: 5..40, throat: 0.07..0.1, head: 0.18..0.24, skull: 0.06..0.08, tail: 1.4..2.1}
    parts: [{use: four legs, scale: unit}]
  brachiosaur:
    sizes: {posture: 6..14, neck: 1.1..1.55, crane: 40..65, throat: 0.08..0.11, head: 0.2..0.26, skull: 0.075, tail: 1..1.5, drop: 0.2..0.5, leg: 0.65..0.8}
    parts: [{use: four legs, scale: unit}]
  diplodocus:
    sizes: {girth: 0.2..0.24, neck: 1.4..1.7, crane: 0..15, throat: 0.065, head: 0.17, skull: 0.05, tail: 2.2..2.7, drop: 0}
    parts:
      - {use: four legs, scale: unit}
  grazing:
    sizes: {neck: 1.2..1.4, crane: -22..-10, throat: 0.08, head: 0.2, skull: 0.065, tail: 1.6..2}
    parts:
      - {use: four legs, scale: unit}
