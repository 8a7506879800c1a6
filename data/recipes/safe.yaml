name: safe
aliases: [strongbox]
keywords: [security, vault, money, steel, lock, office, hotel]
description: A thick steel box with a heavy door, a dial and a handle.
sizes: {w: 0.4..0.6, d: w*(0.85..1), h: w*(1..1.45)}
parts:
  - {box: [w, d, [0, h]], round: 0.03*w}
define:
  door:
    - {box: [0.84*w, 0.05*w, 0.86*h]}
    - {cylinder: [0.18*w, 0.18*w, 0.16*w], turn: [90, 0, 0], at: [0, 0, 0.17*h]}
    - {at: [-0.15*w, -0.09*w, -0.1*h], parts: [{tube: [[0, 0.08*w, 0], [0, 0, 0], [0.13*w, 0, 0]], radius: 0.018*w, around: 3|4, axis: y}]}
    - {cylinder: [0.05*w, 0.05*w, 0.14*h], at: [0.43*w, -0.02*w, 0.27*h], mirror: z}
variants:
  floor:
    weight: 3
    parts:
      - {use: door, at: [0, -d/2, h/2]}
      - {cylinder: [0.12*w, 0.12*w, [-0.08*w, 0]], at: [0.38*w, 0.38*d, 0], mirror: xy}
  hotel:
    weight: 2
    sizes: {w: 0.35..0.48, h: 0.2..0.28, d: 0.25..0.38}
    parts:
      - {use: door, at: [0, -d/2, h/2]}
  tall:
    sizes: {w: 0.55..0.8, h: 1.3..1.6, d: 0.5..0.6}
    parts:
      - {use: door, at: [0, -d/2, h/2]}
  open:
    parts:
      - {box: [0.76*w, [-d, 0.38*d], [0.1*h, 0.9*h]], cut: true}
      - {box: [0.8*w, 0.7*d, 0.012], at: [0, 0, 0.55*h]}
      - {turn: [0, 0, 60..110], at: [0.43*w, -d/2, h/2], parts: [{use: door, at: [-0.43*w, -0.03*w, 0]}, {box: [[-0.8*w, -0.05*w], [-0.02*w, 0.12*w], 0.78*h]}]}
