name: necklace
keywords: [jewellery, jewelry, chain, pearls, beads, choker, locket]
description: A loop of chain or beads, often with a pendant at its lowest point.
sizes: {r: 0.06..0.08, l: 0.12..0.2, drop: 0.02..0.04}
define:
  chain: [{tube: [[0, 0, r], [0.75*r, 0, 0.65*r], [r, 0, -0.1*r], [0.6*r, 0, -0.65*l], [0, 0, -l]], radius: 0.0012..0.0025, smooth: true, mirror: x}]
variants:
  pendant: {weight: 2, parts: [{use: chain}, {ellipsoid: [drop*(0.6..1), 0.007, drop], at: [0, 0, -l - 0.45*drop]}]}
  pearls: {parts: [{ellipsoid: [0.19*r, 0.19*r, 0.19*r], at: [r, 0, 0], around: 34}]}
  as worn: {parts: [{turn: [-50, 0, 0], parts: [{use: chain}]}, {cylinder: [drop, drop, 0.004], turn: [90, 0, 0], at: [0, -0.77*l, -0.64*l - 0.45*drop]}]}
  fringed: {parts: [{ring: r, radius: 0.0025}, {ellipsoid: [0.015 + 0.025*sin(180*f), 0.012, 0.005], at: [-r - 0.012, 0, 0], around: 9, arc: 180}]}
