name: towel rack
aliases: [towel rail, towel bar, towel holder]
parent: rack
keywords: [fitting, bathroom, wall, towel, ring, chrome]
description: One or more bars held off the wall or floor to hang towels on.
sizes: {w: 0.45..0.75, out: 0.06..0.09}
define:
  bar:
    - {tube: [[w/2, 0, 0], [w/2, -out, 0], [0, -out, 0]], radius: 0.009, mirror: x}
    - {cylinder: [0.05, 0.05, 0.012], turn: [90, 0, 0], at: [w/2, 0, 0], mirror: x}
variants:
  single bar:
    weight: 3
    parts:
      - {use: bar}
  hotel shelf:
    weight: 2
    parts:
      - {use: bar, sizes: {out: 0.22}}
      - {box: [w, 0.012, 0.012], at: [0, -0.04, 0], step: [0, -0.06, 0], repeat: 3}
      - {use: bar, sizes: {out: 0.13}, at: [0, 0, -0.1]}
      - {box: [0.03, 0.008, [-0.12, 0.02]], at: [w/2, 0, 0], mirror: x}
  ladder:
    weight: 2
    sizes: {h: 0.7..1.3, w: 0.4..0.55}
    parts:
      - {cylinder: [0.03, 0.03, [0, h]], at: [w/2, 0, 0], mirror: x}
      - {box: [w, 0.02, 0.02], at: [0, 0, 0.08], to: [0, 0, h - 0.08], repeat: 5..9}
  standing:
    parts:
      - {tube: [[w/2, 0.05, 0], [w/2, 0.05, 0.85], [0, 0.05, 0.85]], radius: 0.01, mirror: xy}
      - {box: [0.03, 0.3, 0.02], at: [w/2, 0, 0], mirror: x}
      - {box: [w, 0.015, 0.015], at: [0, 0.05, 0.3], mirror: y}
  ring:
    parts:
      - {cylinder: [0.04, 0.04, [0, 0.05]], turn: [90, 0, 0]}
      - {ring: 0.08, radius: 0.005, turn: [90, 0, 0], at: [0, -0.04, -0.08]}
  with towel:
    parts:
      - {use: bar}
      - {box: [0.6*w, 0.04, [-0.45, 0.02]], round: 0.018, at: [0, -out, 0]}
