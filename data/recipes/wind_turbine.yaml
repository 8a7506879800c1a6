name: wind turbine
keywords: [energy, wind farm, blades, renewable, generator]
description: Three long, slim blades on a nacelle atop a tall tapering mast.
sizes: {h: 60..110, blade: h*(0.5..0.65), d: 0.05*h}
parts:
  - {cylinder: [d, d, [0, h]], taper: 0.55}
  - {ellipsoid: [0.9*d, [-1.5*d, 1.6*d], 0.9*d], square: 0.4, at: [0, 0, h]}
  - {parts: [{tube: [[0, 0, 0], [0.1*d, 0, 0.2*blade], [0, 0, blade]], radius: [0.2*d, 0.45*d, 0.06*d], flatten: [1, 0.3, 1], around: 3, axis: y}], turn: [0, 0..120, 0], at: [0, -1.1*d, h]}
variants:
  onshore: {weight: 3}
  offshore:
    parts:
      - {cylinder: [1.3*d, 1.3*d, [-0.15*h, 0]]}
      - {cylinder: [2.4*d, 2.4*d, 1]}
  small:
    sizes: {h: 6..15, blade: h*(0.2..0.3), d: 0.03*h}
    parts:
      - {extrude: [[0, 0], [5*d, -1.2*d], [5*d, 1.6*d]], plane: yz, depth: 0.02, at: [0, 0, h]}
