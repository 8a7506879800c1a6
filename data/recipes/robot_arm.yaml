name: robot arm
aliases: [robotic arm, manipulator, industrial robot]
keywords: [robot, factory, automation, cobot, gripper, machine]
description: A base and a chain of links with round joints, ending in a tool or gripper.
sizes: {r: 0.05..0.075, upper: 0.4..0.6, fore: upper*(0.8..1.1), shoulder: -25..45, elbow: 40..115, wrist: -20..80, side: 0, beam: 0, foot: 2.6..3.6, stand: 0.15..0.3}
define:
  joint:
    - {cylinder: [2.4*r, 2.4*r, 2.6*r + side], turn: [0, 90, 0]}
  chain:
    - {use: joint, at: [side/2, 0, 0]}
    - {tube: [[side, 0, 0], [side, 0, upper]], radius: [r, 0.85*r], square: beam}
    - at: [0, 0, upper]
      turn: [elbow, 0, 0]
      parts:
        - {use: joint, scale: 0.9, at: [side/2, 0, 0]}
        - {tube: [[0, 0, -2.5*r*beam], [0, 0, fore]], radius: [r*(0.8 + 0.3*beam), 0.6*r]}
        - at: [0, 0, fore]
          turn: [wrist, 0, 0]
          parts:
            - {use: joint, scale: 0.65}
            - {cylinder: [1.2*r, 1.2*r, [0, 0.14]]}
            - {use: gripper, turn: [0, 0, 0..180], at: [0, 0, 0.14], chance: 0.7}
  gripper:
    - {box: [0.12, 0.05, 0.04]}
    - {box: [0.015, 0.025, [0, 0.1]], at: [0.02..0.05, 0, 0], mirror: x}
parts:
  - {cylinder: [foot*r, foot*r, [0, 0.04]], square: beam}
  - {cylinder: [0.75*foot*r, 0.75*foot*r, [0, stand]], taper: 0.8}
variants:
  collaborative: {weight: 2, sizes: {side: 2*r, r: 0.045..0.06}, parts: [{use: chain, turn: [shoulder, 0, 0], at: [0, 0, stand]}]}
  industrial: {weight: 3, sizes: {r: 0.07..0.095, beam: 1, foot: 4..5}, parts: [{use: chain, turn: [shoulder, 0, 0], at: [0, -0.06, stand + 0.04]}]}
  slender: {sizes: {r: 0.04..0.055, elbow: 15..90}, parts: [{use: chain, turn: [shoulder, 0, 0], at: [0, 0, stand]}]}
  scara:
    sizes: {stand: 0.3..0.45, foot: 4}
    parts:
      - {box: [2.4*r, [-0.4, r], [stand, stand + 0.08]], corner: r}
      - at: [0, -0.33, stand + 0.08]
        turn: [0, 0, -100..100]
        parts:
          - {box: [2.4*r, [-0.38, r], [0, 0.17]], corner: r}
          - {cylinder: [0.03, 0.03, [-0.25, 0.35]], at: [0, -0.31, 0]}
  desktop: {sizes: {r: 0.03..0.04, upper: 0.18..0.28, stand: 0.1, beam: 1, foot: 5}, parts: [{use: chain, turn: [shoulder, 0, 0], at: [0, 0, stand]}]}
