name: corbel
keywords: [bracket, architecture, support, scroll, ornament, console, modillion]
description: A solid bracket, deep at the top and curving back to the wall below.
sizes: {h: 0.15..0.5, d: h*(0.5..0.85), w: h*(0.25..0.5)}
parts:
  - {box: [1.2*w, [-1.08*d, 0], [h, 1.1*h]]}
variants:
  ogee:
    weight: 3
    parts:
      - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.8], [-0.88, 0.62], [-0.6, 0.52], [-0.4, 0.38], [-0.33, 0.16], [-0.2, 0]], plane: yz, depth: w, scale: [1, d, h]}
  scrolled:
    weight: 2
    parts:
      - {extrude: [[0, 0], [0, h], [-0.8*d, h], [-0.4*d, 0.45*h], [-0.2*d, 0.05*h]], plane: yz, depth: 0.9*w}
      - {cylinder: [0.42*h, 0.42*h, w], turn: [0, 90, 0], at: [0, 0.21*h - d, 0.78*h]}
      - {cylinder: [0.22*h, 0.22*h, w], turn: [0, 90, 0], at: [0, -0.13*h, 0.11*h]}
  stepped:
    parts:
      - {box: [w, [-d*(i + 1)/3, 0], [0, h/3]], step: [0, 0, h/3], repeat: 3}
  rounded:
    parts:
      - {extrude: [[0, 0], [0, 1], [-1, 1], [-0.95, 0.62], [-0.72, 0.28], [-0.38, 0.07]], plane: yz, depth: w, scale: [1, d, h]}
  concave:
    parts:
      - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.82], [-0.6, 0.72], [-0.3, 0.45], [-0.2, 0]], plane: yz, depth: w, scale: [1, d, h]}
