name: fence
aliases: [railing]
description: A long, flat run of posts joined by rails, pickets or boards.
sizes: {w: 2..5, h: 0.9..1.5, post: 0.07..0.12, rails: 2}
parts:
  - {box: [post, post, [0, 1.06*h]], at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: 1.2 + w/2}
  - {box: [w, 0.035, 0.8*post], at: [0, 0, 0.22*h], to: [0, 0, 0.85*h], repeat: rails}
variants:
  picket:
    weight: 2
    parts:
      - {box: [0.08, 0.02, [0.05, h]], at: [-0.47*w, -0.03, 0], to: [0.47*w, -0.03, 0], repeat: w*(5..7)}
  ranch: {weight: 2, sizes: {rails: 2|3|4, post: 0.1..0.15}}
  iron:
    weight: 2
    sizes: {post: 0.05, h: 1..2}
    parts:
      - {box: [0.02, 0.02, [0.05, h]], at: [-0.47*w, 0, 0], to: [0.47*w, 0, 0], repeat: w*(6..8)}
  boarded:
    sizes: {h: 1.5..1.9}
    parts:
      - {box: [w, 0.02, [0.05, h]], at: [0, -0.03, 0]}
