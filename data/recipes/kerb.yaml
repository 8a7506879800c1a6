name: kerb
aliases: [curb, kerbstone, curbstone]
keywords: [street, pavement, sidewalk, edging, road, concrete]
description: A long, low edging stone with a battered or rounded front edge.
sizes: {l: 0.6..1.5, w: 0.12..0.2, h: 0.15..0.3}
variants:
  battered:
    weight: 3
    parts:
      - {extrude: [[-w/2, 0], [w/2, 0], [w/2, h], [-0.25*w, h], [-0.38*w, 0.92*h], [-w/2, 0.55*h]], plane: yz, depth: l}
  rounded:
    weight: 2
    parts:
      - {box: [l, w, [0, h]], round: 0.02}
  curved:
    weight: 2
    parts:
      - {cylinder: [2*l, 2*l, [0, h]], wall: w}
      - {box: [[-2*l, 0], 4*l, 1], cut: true}
      - {box: [4*l, [0, 2*l], 1], cut: true}
  with channel:
    sizes: {l: 1..3}
    parts:
      - {extrude: [[-0.45, 0], [w, 0], [w, 0.28], [0.03, 0.28], [0, 0.13], [-0.45, 0.15]], plane: yz, depth: l}
  dropped:
    parts:
      - {extrude: [[-l/2, 0], [l/2, 0], [l/2, 0.5*h], [-l/2, h]], plane: xz, depth: w}
