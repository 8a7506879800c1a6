name: bush
aliases: [shrub]
parent: plant
keywords: [garden, foliage, vegetation, topiary, undergrowth]
description: A dense, rounded mass of foliage close to the ground.
sizes: {w: 0.6..2, h: w*(0.6..0.9)}
define:
  clumps:
    - {ellipsoid: [0.62*w, 0.62*w, [0, 0.9*h]]}
    - {ellipsoid: [s, s, 0.9*s], sizes: {s: w*(0.24..0.4)}, at: [w*(0.38 - 0.25*f*f)*cos(137*i), w*(0.38 - 0.25*f*f)*sin(137*i), h*(0.18 + 0.67*f)], repeat: 20, vary: true}
variants:
  clumped:
    weight: 3
    parts:
      - {use: clumps}
  leafy:
    weight: 2
    parts:
      - {tube: [[0, 0, 0], [0.3*w, 0, 0.7*h]], radius: 0.008*w, around: 5}
      - {ellipsoid: [0.22*w, 0.13*w, 0.004], sizes: {up: 0..90, out: 0.6..1}, turn: [-50..50, -50..50, 0], at: [0.45*w*out*cos(up), 0, h*(0.15 + 0.8*out*sin(up))], around: 54, vary: true}
  clipped ball:
    sizes: {h: w*(0.85..1)}
    parts:
      - {ellipsoid: [w, w, [0, h]]}
      - {cylinder: [0.06*w, 0.06*w, [-0.12*w, 0.1]]}
  spreading:
    sizes: {h: w*(0.4..0.55)}
    parts:
      - {use: clumps, scale: [1.4, 1, 1]}
  upright:
    sizes: {w: 0.5..1.2, h: w*(1.4..2)}
    parts:
      - {use: clumps}
  twiggy:
    parts:
      - turn: [0, 8..55, 0]
        around: 9
        vary: true
        parts:
          - {tube: [[0, 0, 0], [0, 0, h]], radius: [0.012*w, 0.005*w], bend: 20}
          - {tube: [[0, 0, 0.4*h], [0.14*w, 0, 0.8*h]], radius: 0.006*w, around: 3}
