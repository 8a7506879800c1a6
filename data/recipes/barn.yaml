name: barn
parent: building
keywords: [farm, stable, agriculture, hayloft, rural]
description: A large, plain farm building with a high roof and big doors.
sizes: {w: 8..13, d: w*(1.2..1.8), h: 3.5..5, rise: w*(0.3..0.45)}
define:
  gabled:
    - {box: [w, d, [0, h]]}
    - {extrude: [[-w/2, h], [w/2, h], [0, h + rise]], plane: xz, depth: d}
    - {extrude: [[-0.58*w, h - 0.16*rise], [0, h + rise], [0.58*w, h - 0.16*rise], [0.58*w, h - 0.16*rise + 0.04*w], [0, h + rise + 0.04*w], [-0.58*w, h - 0.16*rise + 0.04*w]], plane: xz, depth: d + 0.14*w}
  doors:
    - {box: [0.36*w, [-d, 0.5 - d/2], [-1, 0.85*h]]}
variants:
  gambrel:
    weight: 3
    parts:
      - {extrude: [[-w/2, 0], [w/2, 0], [w/2, h], [0.54*w, h], [0.33*w, h + 0.32*w], [0, h + 0.47*w], [-0.33*w, h + 0.32*w], [-0.54*w, h], [-w/2, h]], plane: xz, depth: d}
      - {use: doors, cut: true}
  gabled:
    weight: 2
    parts:
      - {use: gabled}
      - {use: doors, cut: true}
  with aisles:
    sizes: {w: 6..8, h: 5.5..7, d: 14..20}
    parts:
      - {use: gabled}
      - {extrude: [[w/2, 0], [w, 0], [w, 0.42*h], [w/2, 0.7*h]], plane: xz, depth: d, mirror: x}
  with silo:
    parts:
      - {use: gabled}
      - {revolve: [[2, 0], [2, 11], [1.4, 12.4], [0, 13]], at: [w/2 + 2, 0.2*d, 0]}
