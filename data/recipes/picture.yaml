name: picture
aliases: [framed picture, wall art]
keywords: [decor, art, wall, canvas, poster, print, photograph]
description: A flat, upright rectangle, framed or on stretched canvas.
sizes: {w: 0.4..1.1, h: w*(0.62..0.82), bar: 0.02..0.05, t: 0.02..0.04}
define:
  framed:
    - {box: [w, t, h]}
    - {box: [w - 2*bar, t, h - 2*bar], at: [0, -t/2, 0], cut: true}
variants:
  landscape:
    weight: 3
    parts:
      - {use: framed}
  portrait:
    weight: 3
    sizes: {w: 0.25..0.7, h: w*(1.2..1.5)}
    parts:
      - {use: framed}
  canvas:
    weight: 2
    sizes: {h: w*(0.6..1.3)}
    parts:
      - {box: [w, t, h]}
      - {box: [w - 0.08, 1.7*t, h - 0.08], at: [0, t/2, 0], cut: true}
  ornate:
    sizes: {h: w*(0.75|1.25), bar: 0.12*w, t: 0.06}
    parts:
      - {use: framed}
      - {ellipsoid: [1.6*bar, 1.2*t, 1.6*bar], at: [w/2 - bar/2, -0.01, h/2 - bar/2], mirror: xz}
  panorama:
    sizes: {w: 0.9..1.6, h: 0.38*w}
    parts:
      - {use: framed}
  square:
    sizes: {w: 0.25..0.7, h: w}
    parts:
      - {use: framed}
