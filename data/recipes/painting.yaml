name: painting
parent: picture
keywords: [art, decor, wall, gallery, oil, portrait, landscape]
description: A canvas on a stretcher, bare or in a deep frame.
sizes: {w: 0.4..1.4, h: w*(0.62..0.85), bar: 0.04..0.11, t: 0.04..0.07}
define:
  canvas:
    - {box: [w, 0.03, h]}
    - {box: [w - 0.09, 0.05, h - 0.09], at: [0, 0.015, 0], cut: true}
    - {box: [0.045, 0.02, h], when: w > 0.8}
  framed:
    - {box: [w + 2*bar, t, h + 2*bar]}
    - {box: [w, h, [0, 0.6*t]], taper: [1 + bar/w, 1 + bar/h], turn: [90, 0, 0], cut: true}
variants:
  landscape: {weight: 3, parts: [{use: framed}]}
  portrait: {weight: 3, sizes: {w: 0.35..0.9, h: w*(1.15..1.5)}, parts: [{use: framed}]}
  unframed: {weight: 3, sizes: {h: w*(0.6..1.3)}, parts: [{use: canvas}]}
  ornate:
    sizes: {h: w*(0.75|1.25), bar: 0.14*w}
    parts:
      - {use: framed}
      - {ellipsoid: [1.4*bar, 1.2*t, 1.4*bar], at: [w/2 + bar/2, -0.01, h/2 + bar/2], mirror: xz}
  triptych:
    sizes: {w: 0.3..0.6, h: w*(1.4..2.2)}
    parts: [{use: canvas, at: [-w - 0.03, 0, 0], to: [w + 0.03, 0, 0], repeat: 3}]
