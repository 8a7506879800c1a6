name: smoke detector
aliases: [smoke alarm]
keywords: [fitting, ceiling, fire alarm, safety, sensor]
description: A small, shallow, stepped disc fixed to a ceiling.
sizes: {r: 0.05..0.07, h: 0.035..0.05}
variants:
  stepped:
    weight: 3
    parts:
      - {revolve: [[0, -h], [0.55*r, -h], [0.62*r, -0.6*h], [0.92*r, -0.5*h], [r, -0.3*h], [r, 0]]}
  puck:
    weight: 2
    parts:
      - {revolve: [[0, -h], [0.85*r, -0.95*h], [r, -0.7*h], [r, -0.25*h], [0.88*r, -0.22*h], [0.88*r, 0]]}
      - {cylinder: [0.4*r, 0.4*r, 0.006], at: [0.3*r, 0, -h]}
  vented:
    parts:
      - {revolve: [[0.7*r, -0.55*h], [r, -0.35*h], [r, 0]]}
      - {box: [[0.2*r, 0.62*r], 0.004, [-h, -0.5*h]], around: 10}
      - {cylinder: [1.3*r, 1.3*r, [-1.1*h, -0.9*h]]}
  square:
    parts:
      - {cylinder: [1.8*r, 1.8*r, [-h, 0]], square: 0.7, taper: 1.1}
