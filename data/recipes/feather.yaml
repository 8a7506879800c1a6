name: feather
aliases: [plume]
keywords: [bird, quill, wing, down, nature]
description: A thin, narrow vane along a slightly curved quill.
sizes: {l: 0.1..0.35, w: l*(0.09..0.14), curve: l*(0.02..0.1)}
parts:
  - {tube: [[0, 0, 0], [0, l/2, 0], [curve, 0.95*l, 0]], radius: [0.01*l, 0.003*l], smooth: true}
variants:
  flight:
    weight: 3
    parts:
      - {extrude: [[0, 0.18*l], [w, 0.3*l], [w + 0.3*curve, 0.7*l], [curve, l], [0.3*curve - 0.6*w, 0.7*l], [-0.55*w, 0.28*l]], depth: 0.001, smooth: true}
  broad:
    sizes: {l: 0.05..0.14, w: l*(0.18..0.25)}
    parts:
      - {extrude: [[0, 0.2*l], [0.8*w, 0.35*l], [w, 0.75*l], [curve, l], [-w, 0.75*l], [-0.8*w, 0.35*l]], depth: 0.0006, smooth: true}
  notched:
    parts:
      - {extrude: [[0, 0.18*l], [w, 0.32*l], [w, 0.55*l], [0.3*w, 0.52*l], [w, 0.63*l], [curve, l], [-0.8*w, 0.72*l], [-0.2*w, 0.6*l], [-w, 0.64*l], [-0.8*w, 0.3*l]], depth: 0.001}
  plume:
    sizes: {l: 0.3..0.55}
    parts:
      - {tube: [[0, 0.15*l, 0], [0, 0.55*l, 0.02*l], [curve, 0.88*l, -0.05*l], [curve, l, -0.2*l]], radius: [0.3*w, 1.2*w, 1.3*w, 0.3*w], flatten: [1, 0.1, 0.1], smooth: true}
