name: finial
keywords: [ornament, spire, post cap, roof, curtain rod, turned, architecture]
description: A small turned ornament that ends a post or roof in a ball, acorn or point.
sizes: {h: 0.08..0.5, d: h*(0.4..0.6)}
define:
  foot:
    - {revolve: [[0.42*d, 0], [0.42*d, 0.06*h], [0.2*d, 0.14*h], [0.14*d, 0.24*h], [0.28*d, 0.29*h], [0.14*d, 0.35*h]]}
parts:
  - {use: foot}
variants:
  ball:
    weight: 2
    sizes: {d: h*(0.6..0.7)}
    parts:
      - {ellipsoid: [d, d, [0.3*h, 0.3*h + d]]}
  acorn:
    weight: 2
    parts:
      - {revolve: [[0.1, 0.3], [0.48, 0.43], [0.5, 0.55], [0.42, 0.58], [0.38, 0.75], [0, 1]], smooth: true, scale: [d, d, h]}
  spire:
    weight: 2
    sizes: {d: h*(0.22..0.35)}
    parts:
      - {ellipsoid: [d, d, [0.32*h, 0.32*h + 0.8*d]]}
      - {ellipsoid: [0.55*d, 0.55*d, 0.3*d], at: [0, 0, 0.66*h]}
      - {cylinder: [0.35*d, 0.35*d, [0.4*h, 1.1*h]], taper: 0}
  urn:
    parts:
      - {revolve: [[0.1, 0.3], [0.4, 0.42], [0.52, 0.62], [0.54, 0.67], [0.2, 0.76], [0.08, 0.86], [0.16, 0.92], [0, 1]], scale: [d, d, h]}
  spear:
    sizes: {d: h*(0.3..0.4)}
    parts:
      - {extrude: [[0, 0.28*h], [d/2, 0.52*h], [0, h], [-d/2, 0.52*h]], plane: xz, depth: 0.22*d}
  onion:
    parts:
      - {revolve: [[0.1, 0.3], [0.5, 0.47], [0.36, 0.64], [0.1, 0.8], [0, 1.05]], smooth: true, scale: [d, d, h]}
  fleur-de-lis:
    parts:
      - {ellipsoid: [0.4*d, 0.2*d, [0.3*h, h]], taper: 0.5}
      - {tube: [[0, 0, 0.35*h], [0.35*d, 0, 0.65*h], [0.6*d, 0, 0.6*h], [0.55*d, 0, 0.48*h]], radius: 0.09*d, smooth: true, mirror: x}
