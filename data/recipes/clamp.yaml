name: clamp
keywords: [tool, woodworking, grip, bar clamp, spring clamp, workshop, cramp]
description: Two jaws closed by a screw across a C-shaped frame, along a bar, or by a spring.
sizes: {gap: 0.07..0.15, throat: 0.05..0.08, t: 0.012..0.018, open: 0.1..0.8}
define:
  spindle:
    - {cylinder: [0.011, 0.011, [0, -gap - 0.035]]}
    - {cylinder: [0.022, 0.022, 0.007]}
variants:
  c frame:
    weight: 3
    parts:
      - {tube: [[throat + 0.01, 0, gap], [0.02, 0, gap], [0, 0, gap - 0.02], [0, 0, 0.02], [0.02, 0, 0], [throat + 0.01, 0, 0]], radius: 0.012, flatten: [1, t/0.024, 1], square: 0.7}
      - {cylinder: [0.022, 0.022, 0.028], at: [throat, 0, 0]}
      - {use: spindle, at: [throat, 0, 0.015 + open*(gap - 0.03)]}
      - {tube: [[-0.035, 0, 0], [0.035, 0, 0]], radius: 0.0035, turn: [0, 0, 0..180], at: [throat, 0, open*(gap - 0.03) - gap - 0.015]}
  bar:
    weight: 2
    sizes: {l: 0.25..0.5, gap: 0.03, throat: 0.07..0.12, z: l*(0.3..0.7)}
    parts:
      - {box: [0.022, 0.007, [0, l]]}
      - {box: [[-0.016, throat + 0.01], t, 0.028], at: [0, 0, z], to: [0, 0, l], repeat: 2}
      - {use: spindle, at: [throat, 0, z + 0.035]}
      - {tube: [[throat, 0, z - 0.04], [throat, 0, z - 0.11]], radius: 0.014, ends: round}
  spring:
    parts:
      - {tube: [[0.004, 0, 0.07], [0.03, 0, 0.04], [0.012, 0, 0], [0.03..0.05, 0, -0.09]], radius: [0.006, 0.011, 0.008], smooth: true, square: 0.7, flatten: [1, 1.3, 1], mirror: x}
      - {cylinder: [0.03, 0.03, 0.024], turn: [90, 0, 0]}
  plastic spring:
    parts:
      - {extrude: [[0, 0.08], [0.02, 0.075], [0.036, 0.04], [0.024, 0], [0.055, -0.09], [0.04, -0.09], [0, -0.005], [0.02, 0.04]], plane: xz, depth: 0.025, mirror: x}
      - {cylinder: [0.035, 0.035, 0.03], turn: [90, 0, 0]}
  hose band:
    sizes: {r: 0.012..0.04}
    parts: [{cylinder: [2*r, 2*r, 0.012], wall: 0.001}, {tube: [[r + 0.004, -0.012, 0], [r + 0.004, 0.012, 0]], radius: 0.005}]
