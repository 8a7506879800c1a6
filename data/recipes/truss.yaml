name: truss
keywords: [roof, structure, lattice, girder, stage, framework]
description: A rigid frame of straight members in triangles.
sizes: {l: 4..9, h: l*(0.22..0.38), r: l*(0.008..0.014)}
define:
  triangle:
    - {tube: [[0, 0, 0], [l/2, 0, 0], [0, 0, h]], radius: r, square: 1, mirror: x}
  zigzag:
    - {tube: [[0, 0, 0], [l/(2*bays), 0, h], [l/bays, 0, 0]], radius: 0.65*r, at: [-l/2, 0, 0], step: [l/bays, 0, 0], repeat: bays}
    - {tube: [[-l/2, 0, 0], [l/2, 0, 0]], radius: r, step: [0, 0, h], repeat: 2}
variants:
  king post:
    weight: 2
    parts:
      - {use: triangle}
      - {tube: [[0, 0, h], [0, 0, 0], [l/4, 0, h/2]], radius: r, square: 1, mirror: x}
  box:
    weight: 2
    sizes: {l: 1.5..3, h: 0.28..0.4, r: 0.024, bays: 5}
    parts:
      - {parts: [{use: zigzag, at: [0, h/2, -h/2]}], around: 4, axis: x}
  flat:
    sizes: {h: l*(0.1..0.16), bays: round(4..7)}
    parts:
      - {use: zigzag}
  fink:
    parts:
      - {use: triangle}
      - {tube: [[0, 0, h], [l/6, 0, 0], [l/4, 0, h/2]], radius: 0.8*r, square: 1, mirror: x}
  triangular:
    sizes: {l: 1.5..3, h: 0.3, r: 0.024, bays: 5}
    parts:
      - {parts: [{use: zigzag, at: [0, 0.29*h, -h/2]}], around: 3, axis: x}
