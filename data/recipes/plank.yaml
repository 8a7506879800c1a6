name: plank
aliases: [wooden plank]
keywords: [timber, lumber, wood, board, floorboard, building material]
description: A long, flat, narrow board of sawn wood.
sizes: {l: 1..3, w: l*(0.07..0.13), t: 0.02..0.05}
variants:
  sawn:
    weight: 4
    parts:
      - {box: [l, w, [0, t]]}
  short and wide:
    weight: 2
    sizes: {l: 0.5..1.3, w: l*(0.15..0.26)}
    parts:
      - {box: [l, w, [0, t]], round: 0.004}
  broken end:
    weight: 2
    parts:
      - {extrude: [[-l/2, -w/2], [0.42*l, -w/2], [l/2, -0.3*w], [0.4*l, 0], [0.47*l, 0.2*w], [0.36*l, w/2], [-l/2, w/2]], depth: [0, t]}
  warped:
    parts:
      - {extrude: [[-l/2, 0], [0, 0.025*l], [l/2, 0], [l/2, t], [0, 0.025*l + t], [-l/2, t]], plane: xz, depth: w}
  tongued:
    parts:
      - {box: [l, w, t]}
      - {box: [l, [0, 0.58*w], t/3]}
  rough edged:
    parts:
      - {extrude: [[-l/2, -w/2], [-0.1*l, -w*(0.35..0.6)], [0.2*l, -w*(0.35..0.6)], [l/2, -0.4*w], [0.48*l, w/2], [0, w*(0.35..0.6)], [-0.47*l, 0.45*w]], depth: [0, t]}
