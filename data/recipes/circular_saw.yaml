name: circular saw
parent: saw
keywords: [power tool, woodworking, cutting, mitre saw, carpentry]
description: A guarded disc through a flat shoe, with a motor to one side and a grip on top.
sizes: {r: 0.085..0.115, motor: 0.12..0.17}
define:
  head:
    - {cylinder: [2*r, 2*r, 0.004], turn: [90, 0, 0], at: [0, 0, 0.3*r]}
    - {ring: 0.75*r, radius: 0.36*r, sweep: 180, scale: [1, 1, 0.6], turn: [90, 0, 0], at: [0, 0, 0.3*r]}
    - {cylinder: [r, r, [-motor, 0]], turn: [90, 0, 0], at: [0.1*r, 0, 0.6*r]}
    - {tube: [[0.7*r, 0.055, r], [0, 0.055, 1.8*r], [-r, 0.055, 1.5*r], [-1.4*r, 0.055, 0.6*r], [0, 0.055, 0.4*r]], radius: 0.017, smooth: true}
  shoe: [{box: [3*r, [-0.04, 0.85*motor], 0.005]}]
variants:
  corded: {weight: 2, parts: [{use: head}, {use: shoe}, {tube: [[0.6*r, 0.055, r], [1.1*r, 0.055, 1.4*r]], radius: 0.018, ends: round}]}
  cordless: {parts: [{use: head}, {use: shoe}, {box: [0.07, 0.08, 0.11], round: 0.01, at: [-1.6*r, 0.06, 0.75*r]}]}
  chop: {sizes: {r: 0.13..0.16}, parts: [{use: head, turn: [0, -20, 0], at: [0, 0, 0.25]}, {box: [0.38, 0.48, [0, 0.07]], corner: 0.1}, {box: [0.02, 0.48, [0, 0.14]], at: [-0.05, 0, 0]}, {tube: [[-0.17, 0.03, 0], [-0.22, 0.03, 0.22], [0, 0.04, 0.32]], radius: 0.035}]}
