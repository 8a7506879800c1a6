name: ceiling rose
aliases: [ceiling medallion]
keywords: [plaster, ornament, rosette, moulding, ceiling, decor]
description: A shallow round ornament of concentric rings or petals.
sizes: {r: 0.15..0.4, t: r*(0.1..0.2)}
parts:
  - {cylinder: [2*r, 2*r, [-0.35*t, 0]]}
  - {ellipsoid: [0.45*r, 0.45*r, 1.3*t], at: [0, 0, -0.65*t]}
variants:
  ringed:
    weight: 2
    parts:
      - {ring: r*(0.42 + 0.5*f), radius: 0.4*t, at: [0, 0, -0.4*t], repeat: 2|3}
  petalled:
    weight: 2
    parts:
      - {ellipsoid: [[0.15*r, 1.05*r], 0.26*r, 0.8*t], at: [0, 0, -0.4*t], around: 10..16}
  beaded:
    parts:
      - {ellipsoid: [0.15*r, 0.15*r, 0.9*t], at: [0.9*r, 0, -0.45*t], around: 24}
      - {revolve: [[0.7*r, -0.3*t], [0.5*r, -0.8*t], [0.2*r, -t]]}
