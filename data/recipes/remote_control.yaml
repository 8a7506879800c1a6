name: remote control
aliases: [remote, tv remote, remote controller]
keywords: [electronics, television, buttons, clicker, handset]
description: A long, slim handset with rows of buttons.
sizes:
  w: 0.04..0.055
  l: 0.15..0.23
  t: 0.015..0.025
parts:
  - {box: [0.14*w, 0.035*l, 0.005], at: [0.25*w, -0.3*l, t/2], to: [0.25*w, 0.08*l, t/2], repeat: 5, mirror: x}
  - {cylinder: [0.6*w, 0.6*w, 0.005], at: [0, 0.25*l, t/2]}
variants:
  bar:
    weight: 3
    parts: [{box: [w, l, t], round: 0.005, corner: 0.006..0.02}]
  contoured:
    weight: 2
    parts:
      - {extrude: [[0, -l/2], [0.45*w, -0.42*l], [0.4*w, -0.1*l], [0.55*w, 0.3*l], [0.35*w, 0.48*l], [-0.35*w, 0.48*l], [-0.55*w, 0.3*l], [-0.4*w, -0.1*l], [-0.45*w, -0.42*l]], depth: [-0.2*t, t/2], smooth: true}
      - {ellipsoid: [0.8*w, [-l/2, 0.2*l], [-0.9*t, 0.4*t]], square: 0.3}
  slim:
    sizes: {w: 0.032..0.04, l: 0.11..0.15, t: 0.007..0.012}
    parts: [{box: [w, l, t], corner: 0.012}]
  wedge:
    parts: [{extrude: [[-l/2, t/2], [-l/2, -t], [-0.1*l, -t], [l/2, 0], [l/2, t/2]], plane: yz, depth: w}]
  wide:
    sizes: {w: 0.055..0.07, l: 0.11..0.17}
    parts: [{box: [w, l, t], round: 0.005}]
