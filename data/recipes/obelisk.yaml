name: obelisk
keywords: [monument, egypt, memorial, stone, needle]
description: A tall, tapering square shaft with a pyramid tip.
sizes: {h: 2..20, w: h*(0.1..0.16)}
parts:
  - {box: [w, w, [0, h]], taper: 0.65}
  - {box: [0.65*w, 0.65*w, [h, h + 0.7*w]], taper: 0}
variants:
  on a plinth:
    weight: 2
    parts:
      - {box: [1.4*w, 1.4*w, [-w*(0.6..1.5), 0]]}
  bare: {weight: 1}
  stepped:
    parts:
      - {box: [w*(1.4 + 0.6*i), w*(1.4 + 0.6*i), [-0.35*w, 0]], step: [0, 0, -0.35*w], repeat: 3}
  on a pedestal:
    parts:
      - {box: [1.25*w, 1.25*w, [-1.6*w, 0]]}
      - {box: [1.65*w, 1.65*w, 0.25*w], at: [0, 0, 0], to: [0, 0, -1.6*w], repeat: 2}
