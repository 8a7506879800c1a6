name: crystal
keywords: [quartz, mineral, gem, amethyst, geode, shard]
description: Six-sided prisms with pointed ends, alone or in a cluster.
sizes: {h: 0.06..0.5, r: h*(0.13..0.2), tip: 0.2..0.3}
define:
  point:
    - {extrude: [[1, 0], [0.5, 0.87], [-0.5, 0.87], [-1, 0], [-0.5, -0.87], [0.5, -0.87]], depth: [0, h - tip*h], scale: [r, r, 1]}
    - {extrude: [[1, 0], [0.5, 0.87], [-0.5, 0.87], [-1, 0], [-0.5, -0.87], [0.5, -0.87]], depth: [h - tip*h, h], taper: 0, scale: [r, r, 1]}
variants:
  cluster:
    weight: 3
    parts:
      - {use: point}
      - {use: point, scale: 0.45..0.85, turn: [0, 18..55, 0], at: [0.6*r, 0, 0], around: 4..7, vary: true}
  single:
    weight: 2
    sizes: {r: h*(0.15..0.25)}
    parts:
      - {use: point}
  double ended:
    weight: 2
    sizes: {r: h*(0.22..0.35), tip: 0.35..0.55}
    parts:
      - {use: point, mirror: z}
  on rock:
    parts:
      - {ellipsoid: [1.2*h, h, 0.4*h], square: 0.3}
      - {use: point, scale: 0.45..1, turn: [0, 0..35, 0], at: [h*(0.05..0.35), 0, 0], around: 9, vary: true}
  eight faced:
    parts:
      - {box: [0.6*h, 0.6*h, [0, h*(0.45..0.8)]], taper: 0, mirror: z}
