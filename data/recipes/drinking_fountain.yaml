name: drinking fountain
aliases: [bubbler]
keywords: [fixture, water, school, park, corridor, spout]
description: A small basin with a spout, on a wall, a cabinet or a post.
sizes: {w: 0.38..0.46, d: 0.36..0.46, h: 0.85..1}
define:
  top:
    - {ellipsoid: [0.8*w, 0.7*d, 0.12], square: 0.5, at: [0, -0.03, h], cut: true}
    - {tube: [[0.3*w, -0.1, h - 0.03], [0.3*w, -0.1, h + 0.05], [0.2*w, -0.1, h + 0.06]], radius: 0.013}
  unit:
    - {extrude: [[d/2, h], [-d/2, h], [-d/2, h - 0.14], [0, h - 0.25], [0.1*d, h - 0.52], [d/2, h - 0.52]], plane: yz, depth: w}
    - {use: top}
    - {box: [w, 0.03, [h, h + 0.05]], at: [0, d/2 - 0.015, 0]}
variants:
  wall:
    weight: 3
    parts:
      - {use: unit}
  cabinet:
    weight: 2
    sizes: {w: 0.32, d: 0.33}
    parts:
      - {box: [w, d, [0, h]], corner: 0.02}
      - {use: top}
  two levels:
    parts:
      - {use: unit, step: [w + 0.02, 0, -0.15], repeat: 2}
  post:
    sizes: {d: w}
    parts:
      - {revolve: [[0.16, 0], [0.09, 0.06], [0.08, h - 0.2], [w/2, h - 0.06], [w/2, h]]}
      - {use: top}
