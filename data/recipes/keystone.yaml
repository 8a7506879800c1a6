name: keystone
keywords: [arch, masonry, wedge, voussoir, architecture]
description: A wedge-shaped stone, wider at the top.
sizes: {h: 0.2..0.55, w: h*(0.4..0.6), d: h*(0.25..0.6), flare: 1.35..1.7}
parts:
  - {box: [w, d, [0, h]], taper: [flare, 1]}
variants:
  plain: {weight: 2}
  stepped:
    parts:
      - {box: [0.5*w, [-0.75*d, 0], [-0.05*h, 1.12*h]], taper: [flare, 1]}
  capped:
    parts:
      - {box: [1.12*flare*w, 1.25*d, [h, 1.13*h]]}
  scrolled:
    parts:
      - {cylinder: [0.35*h, 0.35*h, w], turn: [0, 90, 0], at: [0, -d/2, 0.8*h]}
      - {cylinder: [0.18*h, 0.18*h, 0.7*w], turn: [0, 90, 0], at: [0, -d/2, 0.1*h]}
