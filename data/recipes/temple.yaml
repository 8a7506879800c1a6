name: temple
parent: building
keywords: [greek, classical, shrine, pagoda, columns, ancient]
description: A hall on a stepped base, ringed by columns or under tiered roofs.
sizes: {w: 10..24, d: w*(1.4..2.1), h: w*(0.35..0.48)}
define:
  roof:
    - {extrude: [[-w/2, h], [w/2, h], [w/2, h + 0.08*w], [0, h + 0.22*w], [-w/2, h + 0.08*w]], plane: xz, depth: d}
  column:
    - {cylinder: [0.075*w, 0.075*w, [0, h]], taper: 0.8}
parts:
  - {box: [w*(1.05 + 0.07*i), d + w*(0.05 + 0.07*i), [-0.03*w, 0]], step: [0, 0, -0.03*w], repeat: 3}
variants:
  colonnaded:
    weight: 2
    parts:
      - {use: roof}
      - {use: column, at: [0.45*w, -0.46*d, 0], to: [0.45*w, 0.46*d, 0], repeat: 9, mirror: x}
      - {use: column, at: [-0.27*w, 0.46*d, 0], to: [0.27*w, 0.46*d, 0], repeat: 4, mirror: y}
      - {box: [0.55*w, 0.65*d, [0, h]]}
  portico:
    sizes: {h: 0.55*w}
    parts:
      - {use: roof}
      - {use: column, at: [-0.44*w, -0.46*d, 0], to: [0.44*w, -0.46*d, 0], repeat: 4|6}
      - {box: [0.92*w, [-0.2*d, 0.48*d], [0, h]]}
  pagoda:
    sizes: {w: 8..14, d: w}
    parts:
      - scale: 1 - 0.13*i
        step: [0, 0, 0.4*w*(1 - 0.05*i)]
        repeat: 3|5
        parts:
          - {box: [0.7*w, 0.7*w, [0, 0.45*w]]}
          - {revolve: [[0.62*w, 0.3*w], [0.4*w, 0.36*w], [0.1*w, 0.55*w]], square: 1}
  round:
    sizes: {d: w, w: 6..12, h: 0.65*w}
    parts:
      - {use: column, at: [0.42*w, 0, 0], around: 10}
      - {revolve: [[w/2, h], [w/2, h + 0.1*w], [0.42*w, h + 0.1*w], [0.3*w, h + 0.35*w], [0, h + 0.45*w]]}
