name: stegosaurus
aliases: [stegosaur]
parent: dinosaur
keywords: [prehistoric, plates, herbivore, jurassic, spiked tail]
description: An arched back with two rows of plates, a small low head and a thick tail.
sizes:  # In body lengths, from shoulder to hip.
  girth: 0.28..0.34
  tail: 1..1.3
  drop: 0..0.3
  neck: 0.35..0.5
  crane: -15..5
  throat: 0.1
  head: 0.22
  skull: 0.07
  posture: -12..-5
  leg: 0.6..0.75
  stride: 0..22
  neck_y: -0.45 - neck*cos(crane)
  neck_z: neck*sin(crane)
  plate: 1
  unit: 2.8..3.6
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
  - {extrude: [[-0.08, -0.1], [-0.13, 0.12], [0, 0.3], [0.13, 0.12], [0.08, -0.1]], plane: yz, depth: 0.025, scale: unit*(plate*(0.45 + 0.6*sin(180*f))), turn: [0, 10, 0], at: [0.04*unit, unit*(-0.6 + 1.5*f), unit*(girth*(0.2 + 0.75*sin(180*f)))], repeat: 7, mirror: x}
variants:
  standing: {sizes: {stride: 0..5}}
  walking: {sizes: {stride: 20..30}}
  tall plates: {sizes: {plate: 1.3, drop: -0.1}}
  head raised: {sizes: {crane: 20..35, plate: 0.85}}
