name: gate
keywords: [entrance, fence, garden, farm, wrought iron, driveway]
description: A hinged frame of bars or boards, often hung between two posts.
sizes: {w: 0.9..1.3, h: 1..1.5, post: 0.09..0.14, posts: 0.7}
parts:
  - {box: [post, post, [0, 1.1*h]], at: [w/2 + 0.6*post, 0, 0], mirror: x, chance: posts}
  - {box: [w, 0.04, 0.06], at: [0, 0, 0.15*h], to: [0, 0, 0.8*h], repeat: 2}
variants:
  picket:
    weight: 2
    parts:
      - {box: [0.08, 0.02, [0.06, h*(0.9 + 0.12*sin(180*f))]], at: [0.04 - w/2, -0.03, 0], to: [w/2 - 0.04, -0.03, 0], repeat: w/0.14}
      - {tube: [[-w/2, 0, 0.15*h], [w/2, 0, 0.8*h]], radius: 0.025, square: 1}
  double iron:
    weight: 2
    sizes: {w: 2.4..3.8, h: 1.7..2.4, post: 0.12..0.45}
    parts:
      - {box: [0.025, 0.025, [0.08, h*(0.92 + 0.25*sin(180*f))]], at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: w/0.15}
  field:
    weight: 2
    sizes: {w: 2.4..3.6, h: 1.1..1.3, post: 0.16}
    parts:
      - {box: [w, 0.03, 0.07], at: [0, 0, 0.15*h], to: [0, 0, h], repeat: 5}
      - {tube: [[w/2, 0, h], [w/2, 0, 0.15*h], [0, 0, h]], radius: 0.035, square: 1, mirror: x}
  single iron:
    sizes: {h: 1.2..2}
    parts:
      - {box: [0.018, 0.018, [0.08, h]], at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: 9}
      - {ring: w/2, radius: 0.018, sweep: 180, scale: [1, 0.5, 1], turn: [90, 0, 0], at: [0, 0, h]}
  boarded:
    sizes: {w: 1..3, h: 1.7..2}
    parts:
      - {extrude: [[-w/2, 0.05], [w/2, 0.05], [w/2, 0.9*h], [0.25*w, h], [-0.25*w, h], [-w/2, 0.9*h]], plane: xz, depth: [-0.045, -0.02]}
