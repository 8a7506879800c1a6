name: woman
aliases: [lady]
parent: person
keywords: [female, adult, character, figure, dress]
description: An upright, slender adult figure with wide hips and often long hair or a skirt.
sizes:
  build: 0.8..0.98
  head: 0.95..1.05
  spread: 5..14
  swing: 0
  elbow: 5..30
  stance: 1..6
  stride: 0
  knee: 0..6
  flex: 0
  unit: 0.89..0.97
define:
  arm:  # Hangs from the shoulder.
    - {tube: [[0, 0, 0], [0, 0, -0.29]], radius: [0.052*build, 0.042*build], ends: round}
    - {tube: [[0, 0, 0], [0, 0, -0.25], [0, 0, -0.32], [0, 0, -0.4]], radius: [0.042*build, 0.027, 0.037, 0.02], ends: round, turn: [-elbow, 0, 0], at: [0, 0, -0.29]}
  leg:
    - {tube: [[0, 0, 0], [0, 0, -0.43]], radius: [0.09*build, 0.06*build], ends: round}
    - turn: [knee, 0, 0]
      at: [0, 0, -0.43]
      parts:
        - {tube: [[0, 0, 0], [0, 0.01, -0.14], [0, 0.01, -0.43]], radius: [0.057*build, 0.06*build, 0.042*build]}
        - {ellipsoid: [0.1, [-0.2, 0.07], [-0.49, -0.4]], square: 0.3}
  legs:
    - {use: leg, turn: [-stride - flex, -stance, 0], at: [0.09, 0, 0.92]}
    - {use: leg, turn: [stride - flex, stance, 0], at: [-0.09, 0, 0.92]}
  arms:
    - {use: arm, turn: [swing, -spread, 0], at: [0.185*build, 0, 1.41]}
    - {use: arm, turn: [-swing, spread, 0], at: [-0.185*build, 0, 1.41]}
parts:
  - {revolve: [[0.1, 0.84], [0.175, 0.94], [0.145, 1.1], [0.175, 1.32], [0.17, 1.43], [0.055, 1.5]], smooth: true, square: 0.15, scale: [build*unit, 0.68*build*unit, unit]}
  - {tube: [[0, 0.01, 1.46], [0, 0, 1.6]], radius: 0.052, scale: unit}
  - {ellipsoid: [0.16, 0.2, 0.235], scale: head*unit, at: [0, -0.015*unit, 1.65*unit]}
  - {use: legs, scale: unit}
  - {ellipsoid: [0.13, 0.15, 0.13], at: [0.07*unit, -0.08*unit, 1.3*unit], mirror: x, scale: unit}
  - {ellipsoid: [0.4*build, 0.27*build, 0.3], at: [0, 0.015*unit, 0.92*unit], scale: unit}
  - {ellipsoid: [0.2, 0.17, [1.35..1.55, 1.78]], at: [0, 0.04*unit, 0], chance: 0.7, scale: unit}
variants:
  standing:
    weight: 4
    parts: [{use: arms, scale: unit}]
  in a skirt or coat:
    weight: 2
    sizes: {build: 0.82..1.1, elbow: 5..70}
    parts:
      - {use: arms, scale: unit}
      - {revolve: [[0.2..0.3, 0.15..0.6], [0.19*build, 0.92], [0.15*build, 1.1]], scale: [unit, 0.75*unit, unit]}
      - {ellipsoid: [0.2, 0.18, [1.42, 1.77]], at: [0, 0.04*unit, 0], scale: unit}
  walking:
    weight: 2
    sizes: {stride: 10..24, swing: 10..28, knee: 5..22, flex: 6, elbow: 15..50}
    parts: [{use: arms, scale: unit}]
  arms out:
    weight: 2
    sizes: {spread: 25..90, elbow: 0..15, stance: 2..12}
    parts: [{use: arms, scale: unit}]
  gesturing:
    weight: 2
    sizes: {stance: 2..12, stride: -10..10}
    parts:
      - {use: arm, sizes: {elbow: 20..115}, turn: [-55..15, -(5..35), -40..0], at: [0.185*build*unit, 0, 1.41*unit], mirror: x, vary: true, scale: unit}
  sitting:
    sizes: {flex: 70..90, knee: 60..95, elbow: 45..85}
    parts: [{use: arms, scale: unit}]
