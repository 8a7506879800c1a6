name: tile
keywords: [floor tile, wall tile, ceramic, bathroom, flooring, mosaic]
description: A thin, flat square, oblong or hexagonal piece for covering floors and walls.
sizes: {w: 0.1..0.5, t: 0.006 + 0.02*w}
variants:
  square:
    weight: 4
    parts:
      - {box: [w, w, [0, t]], taper: 0.98}
  oblong:
    weight: 2
    parts:
      - {box: [w, w*(0.33..0.55), [0, t]], taper: 0.97}
  hexagonal:
    weight: 2
    parts:
      - {extrude: [[0.5, 0], [0.25, 0.433], [-0.25, 0.433], [-0.5, 0], [-0.25, -0.433], [0.25, -0.433]], depth: [0, t], scale: [w, w, 1]}
  bevelled:
    sizes: {w: 0.1..0.2, t: 0.01..0.018}
    parts:
      - {box: [w, w*(0.5|1), [0, t]], taper: 0.85}
  octagonal:
    parts:
      - {extrude: [[0.5, 0.25], [0.25, 0.5], [-0.25, 0.5], [-0.5, 0.25], [-0.5, -0.25], [-0.25, -0.5], [0.25, -0.5], [0.5, -0.25]], depth: [0, t], scale: [w, w, 1]}
  group of four:
    parts:
      - {box: [[0.01*w, w], [0.01*w, w], [0, 1.5*t]], taper: 0.97, mirror: xy}
