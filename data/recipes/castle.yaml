name: castle
parent: building
keywords: [medieval, fort, keep, towers, battlements, fantasy, fortress]
description: High walls with towers at the corners, about a keep.
sizes: {w: 22..45, d: w*(0.75..1), h: w*(0.2..0.3), r: w*(0.08..0.11), tall: h*(1.4..1.8)}
define:
  walls:
    - {box: [w, 2, [0, h]], at: [0, d/2, 0], mirror: y}
    - {box: [2, d, [0, h]], at: [w/2, 0, 0], mirror: x}
    - {box: [0.12*w, [-d, 0], [-1, 0.6*h]], cut: true}
    - {box: [w/16, 2, [h, h + 1.2]], at: [-0.33*w, d/2, 0], to: [0.33*w, d/2, 0], repeat: 6, mirror: y}
  turret:
    - {revolve: [[r, 0], [r, tall], [1.25*r, tall], [0, tall + 2.6*r]]}
variants:
  round towers:
    weight: 2
    parts:
      - {use: walls}
      - {revolve: [[r, 0], [r, tall - 2], [1.2*r, tall - 1.5], [1.2*r, tall], [0.9*r, tall], [0.9*r, tall - 1], [0, tall - 1]], at: [w/2, d/2, 0], mirror: xy}
      - {box: [0.4*w, 0.35*d, [0, 1.3*tall]], at: [0, 0.1*d, 0]}
  pointed towers:
    weight: 2
    parts:
      - {use: walls}
      - {use: turret, at: [w/2, d/2, 0], mirror: xy}
      - {box: [0.45*w, 0.4*d, [0, tall]]}
      - {use: turret, scale: 1.5}
  keep:
    sizes: {w: 15..25, h: w*(0.8..1.1)}
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [0.25*w, 0.25*w, [0, 1.22*h]], at: [0.44*w, 0.44*d, 0], mirror: xy}
  fairy tale:
    parts:
      - {box: [0.7*w, 0.5*d, [0, 1.4*h]]}
      - {box: [0.7*w, 0.5*d, [1.4*h, 2.1*h]], taper: [0.8, 0]}
      - {use: turret, scale: [0.85, 0.85, 1..1.9], at: [w*(0.2..0.38), 0, 0], around: 6, vary: true}
      - {use: turret, scale: [1, 1, 2.3]}
