name: skeleton
aliases: [human skeleton]
keywords: [bones, anatomy, halloween, undead, rib cage]
description: A skull, spine, rib cage and pelvis with thin limb bones.
sizes: {spread: 5..14, elbow: 5..25, stride: 0}
parts:
  - {ellipsoid: [0.145, 0.18, 0.17], at: [0, 0, 1.66]}
  - {box: [0.085, 0.08, 0.09], round: 0.02, at: [0, -0.04, 1.57]}
  - {tube: [[0, 0.02, 1.58], [0, 0.07, 1.3], [0, 0.02, 1.08], [0, 0.05, 0.92]], radius: 0.02, smooth: true}
  - {ring: 0.085 + 0.05*sin(150*f), radius: 0.009, scale: [1, 0.72, 1], turn: [15, 0, 0], at: [0, -0.01, 1.42], to: [0, -0.02, 1.15], repeat: 7}
  - {tube: [[-0.18, 0, 1.43], [0.18, 0, 1.43]], radius: 0.012}
  - {ellipsoid: [0.13, 0.06, 0.15], turn: [0, 25, -30], at: [0.08, 0.02, 0.97], mirror: x}
  - turn: [0, -spread, 0]
    at: [0.18, 0, 1.42]
    mirror: x
    parts:
      - {tube: [[0, 0, 0], [0, 0, -0.31]], radius: [0.024, 0.012, 0.012, 0.022]}
      - {parts: [{tube: [[0, 0, 0], [0, 0, -0.26]], radius: 0.015}, {box: [0.018, 0.07, [-0.42, -0.26]]}], turn: [-elbow, 0, 0], at: [0, 0, -0.31]}
  - turn: [stride*(2*i - 1), 0, 0]
    at: [-0.1, 0, 0.92]
    to: [0.1, 0, 0.92]
    repeat: 2
    parts:
      - {tube: [[0, 0, 0], [0, 0, -0.88]], radius: [0.028, 0.015, 0.016, 0.034, 0.016, 0.014, 0.024]}
      - {box: [0.07, [-0.17, 0.04], 0.03], at: [0, 0, -0.89]}
variants:
  standing: {weight: 2}
  arms out: {sizes: {spread: 40..90}}
  walking: {sizes: {stride: 12..25, elbow: 20..70}}
