name: mountain
keywords: [terrain, landscape, peak, hill, volcano, cliff]
description: A broad mass of rock that rises to one or more peaks.
sizes: {r: 800..3000, h: r*(0.6..1)}
define:
  peak:
    - {extrude: [[0.8..1.1, 0], [0.45, 0.3..0.5], [0.3, 0.8..1], [-0.25, 0.5..0.7], [-0.9, 0.5], [-0.6, -0.1], [-0.6, -0.7], [0, -0.6], [0.5, -0.8]], depth: [0, 1], taper: 0.02, scale: [r, r, h]}
variants:
  peak:
    weight: 2
    parts:
      - {use: peak}
      - {use: peak, scale: [0.6, 0.6, 0.35..0.7], turn: [0, 0, 0..360], at: [0.45*r, 0, 0], around: 4, vary: true}
  range:
    weight: 2
    parts:
      - {use: peak, scale: [0.8, 0.8, 0.55..1], turn: [0, 0, 0..360], at: [-r, r*(-0.2..0.2), 0], to: [r, 0, 0], repeat: 5, vary: true}
  volcano:
    parts:
      - {revolve: [[r, 0], [0.55*r, 0.25*h], [0.18*r, 0.75*h], [0.12*r, 0.75*h], [0, 0.6*h]]}
  rounded:
    parts:
      - {revolve: [[r, 0], [0.6*r, 0.2*h], [0.25*r, 0.5*h], [0, 0.55*h]], smooth: true, scale: 0.6..1, at: [0.3*r, 0, 0], around: 3, vary: true}
