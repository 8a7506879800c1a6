name: triceratops
parent: dinosaur
keywords: [prehistoric, horns, frill, herbivore, ceratopsian]
description: A stout four-legged body with a neck frill, two long brow horns and a nose horn.
sizes:  # In body lengths, from shoulder to hip.
  girth: 0.3..0.36
  tail: 0.85..1.15
  drop: 0.2..0.4
  neck: 0.25
  crane: -5..10
  throat: 0.55*girth
  head: 0.36..0.52
  skull: 0.18
  posture: 0
  leg: 0.55..0.65
  stride: 0..22
  neck_y: -0.45 - neck*cos(crane)
  neck_z: neck*sin(crane)
  frill: 0.55..0.65
  horn: 0.4..0.5
  unit: 3..3.6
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
  - {use: four legs, scale: unit}
  - {ellipsoid: [frill, 0.06, frill], turn: [-35, 0, 0], at: [0, unit*(neck_y + 0.1), unit*(neck_z + 0.24)], scale: unit}
  - {tube: [[0.08, -0.08, 0.1], [0.14, -horn, 0.8*horn]], radius: [0.04, 0.008], at: [0, neck_y*unit, neck_z*unit], mirror: x, scale: unit}
  - {tube: [[0, -0.25, 0], [0, -0.34, 0.18]], radius: [0.04, 0.008], at: [0, neck_y*unit, neck_z*unit], scale: unit}
variants:
  standing: {sizes: {stride: 0..5}}
  walking: {sizes: {stride: 18..28}}
  charging: {sizes: {stride: 30..40, crane: -30..-15, drop: 0}}
  young: {sizes: {frill: 0.45, horn: 0.25, unit: 1.5..2}}
