name: fence
aliases: [fencing]
keywords: [boundary, garden, picket, palisade, chain link, farm, enclosure]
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
  palisade:
    sizes: {w: 1.5..3, h: 1.6..2.4}
    parts:
      - {revolve: [[0.075, 0], [0.075, h - 0.2], [0, h]], scale: [1, 1, 0.92..1.08], at: [-w/2, -0.07, 0], to: [w/2, -0.07, 0], repeat: w/0.15, vary: true}
  cross braced:
    sizes: {w: 1.8..2.6}
    parts:
      - {tube: [[-w/2, 0, 0.22*h], [w/2, 0, 0.85*h]], radius: 0.04, square: 1, mirror: x}
  slatted:
    sizes: {w: 1.8..2.4, h: 1.2..1.9}
    parts:
      - {box: [w, 0.02, 0.085*h], at: [0, -0.04, 0.1*h], to: [0, -0.04, 0.95*h], repeat: 8}
