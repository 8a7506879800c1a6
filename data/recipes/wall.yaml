name: wall
keywords: [masonry, brick wall, stone wall, partition, architecture, modular, ruin]
description: A long upright slab of masonry, plain, capped, pierced or ruined.
sizes: {w: 2..5, h: 2.2..3.2, t: 0.12..0.35}
parts:
  - {box: [w, t, [0, h]]}
variants:
  plain: {weight: 3}
  garden:
    weight: 2
    sizes: {h: 0.7..1.6, t: 0.22..0.45}
    parts:
      - {box: [w + 0.05, t + 0.1, [h, h + 0.08]]}
  with window:
    weight: 2
    parts:
      - {box: [w*(0.25..0.45), 2, [0.9, 0.8*h]], cut: true}
  corner:
    weight: 2
    sizes: {w: 2..3.5}
    parts:
      - {box: [t, [0, w*(0.6..1)], [0, h]], at: [t/2 - w/2, 0, 0]}
  with doorway:
    parts:
      - {box: [0.9..1.3, 2, [-1, 2.05]], at: [w*(-0.2..0.2), 0, 0], cut: true}
  ruined:
    sizes: {t: 0.3..0.5}
    parts:
      - {extrude: [[-0.3*w, 1.1*h], [-0.2*w, 0.75*h], [0, h*(0.6..0.8)], [0.1*w, 0.45*h], [0.3*w, h*(0.3..0.5)], [0.55*w, 0.1*h], [0.55*w, 1.1*h]], plane: xz, depth: 2, cut: true}
  with piers:
    sizes: {h: 1.4..2.2}
    parts:
      - {box: [t + 0.25, t + 0.25, [0, h + 0.25]], at: [w/2, 0, 0], mirror: x}
  battlemented:
    sizes: {w: 5..9, h: 3..5, t: 0.7..1.2}
    parts:
      - {box: [w/9, t, [h, h + 0.7]], at: [-4*w/9, 0, 0], to: [4*w/9, 0, 0], repeat: 5}
