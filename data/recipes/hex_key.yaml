name: hex key
aliases: [allen key, allen wrench]
parent: wrench
keywords: [tool, hexagon, assembly, bicycle, socket screw]
description: A hexagonal steel rod bent into an L.
sizes: {l: 0.06..0.12, r: l*(0.025..0.045), short: l*(0.3..0.42)}
define:
  bent: [{tube: [[l, 0, 0], [3*r, 0, 0], [0.9*r, 0.9*r, 0], [0, 3*r, 0], [0, short, 0]], radius: r}]
variants:
  short: {weight: 3, parts: [{use: bent}]}
  long: {weight: 2, sizes: {l: 0.12..0.2, r: 0.018*l, short: 0.2*l}, parts: [{use: bent}]}
  t handle: {parts: [{tube: [[0, 0, 0], [0.16, 0, 0]], radius: 0.003}, {tube: [[0, -0.035, 0], [0, 0.035, 0]], radius: 0.01, ends: round}]}
