name: balcony
keywords: [architecture, facade, railing, terrace, apartment]
description: A projecting floor slab with a railing on three sides.
sizes: {w: 1.8..3.6, d: 0.8..1.5, h: 1..1.1}
define:
  slab:
    - {box: [w, [-d, 0], [-0.16, 0]]}
  rail:
    - {tube: [[-w/2, 0, h], [-w/2, -d, h], [w/2, -d, h], [w/2, 0, h]], radius: 1.5*bar, square: 1}
    - {cylinder: [2*bar, 2*bar, [0, h]], at: [-w/2, -d, 0], to: [w/2, -d, 0], repeat: w/0.2}
    - {cylinder: [2*bar, 2*bar, [0, h]], at: [w/2, -0.8*d, 0], to: [w/2, 0, 0], repeat: d/0.22, mirror: x}
variants:
  iron:
    weight: 2
    sizes: {bar: 0.014}
    parts:
      - {parts: [{use: slab}, {use: rail}]}
  solid:
    parts:
      - {use: slab}
      - {box: [w, [-d, 0], [0, h]], without: [top, back, bottom]}
  on corbels:
    sizes: {bar: 0.045}
    parts:
      - {parts: [{use: slab}, {use: rail}]}
      - {extrude: [[0, -0.1], [-0.85*d, -0.1], [-0.3*d, -0.45], [0, -0.8]], plane: yz, depth: 0.2, at: [0.36*w, 0, 0], mirror: x}
  round:
    sizes: {w: 1.8..2.6}
    parts:
      - {parts: [{cylinder: [w, w, [-0.16, 0]]}, {box: [2*w, [0, w], 1], cut: true}]}
      - {ring: w/2, radius: 0.03, sweep: 180, turn: [0, 0, 180], at: [0, 0, h]}
      - {cylinder: [0.03, 0.03, [0, h]], at: [-w/2, 0, 0], around: 18, arc: 180}
