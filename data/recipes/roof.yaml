name: roof
aliases: [rooftop]
keywords: [architecture, building, gable, hip, tiles, modular]
description: Sloping planes that meet at a ridge or a peak, open underneath.
sizes: {w: 4..11, d: w*(0.55..0.9), h: d*(0.25..0.55)}
variants:
  gabled:
    weight: 3
    parts:
      - {extrude: [[-d/2, 0], [0, h], [d/2, 0], [d/2, 0.2], [0, h + 0.22], [-d/2, 0.2]], plane: yz, depth: w}
  hipped:
    weight: 2
    parts:
      - {box: [w, d, [0, h]], taper: [1 - d/w, 0], without: [bottom]}
  pyramid:
    parts:
      - {box: [d, d, [0, 1.3*h]], taper: 0, without: [bottom]}
  closed gables:
    parts:
      - {extrude: [[-d/2, 0], [d/2, 0], [0, h]], plane: yz, depth: w}
  gambrel:
    parts:
      - {extrude: [[-d/2, 0], [-0.3*d, 0.35*d], [0, 0.5*d], [0.3*d, 0.35*d], [d/2, 0], [d/2 - 0.2, 0], [0.3*d - 0.1, 0.35*d - 0.15], [0, 0.5*d - 0.2], [0.1 - 0.3*d, 0.35*d - 0.15], [0.2 - d/2, 0]], plane: yz, depth: w}
  lean-to:
    parts:
      - {box: [w, d, 0.15], turn: [12..30, 0, 0]}
  conical:
    parts:
      - {revolve: [[d/2, 0], [0.3*d, 0.2*d], [0, d*(0.6..1.1)]], open: true}
  curved eaves:
    parts:
      - {revolve: [[0.5, 0], [0.3, 0.2*h], [0.14, 0.55*h], [0.04, h]], square: 1, smooth: true, open: true, scale: [w, d, 1]}
