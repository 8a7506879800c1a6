name: computer mouse
aliases: [mouse]
keywords: [electronics, computer, desk, peripheral, pointing device, gaming mouse]
description: A small, smooth hump with a flat underside and a scroll wheel.
sizes:
  w: 0.055..0.07
  l: 0.1..0.125
  h: 0.032..0.042
  square: 0.1..0.4
parts:
  - {revolve: [[0.92, 0], [1, 0.2], [0.88, 0.58], [0.52, 0.9], [0, 1]], smooth: true, square: square, scale: [w/2, l/2, h]}
  - {cylinder: [0.02, 0.02, 0.007], turn: [0, 90, 0], at: [0, -0.27*l, 0.88*h - 0.007]}
variants:
  wireless:
    weight: 3
  corded:
    weight: 2
    parts: [{tube: [[0, -0.45*l, 0.006], [0, -l*(0.8..1.6), 0.004]], radius: 0.0016, bend: 50}]
  sculpted:
    parts:
      - {ellipsoid: [0.9*w, 0.7*l, [0.002, 1.2*h]], at: [0, 0.12*l, 0]}
      - {ellipsoid: [0.6*w, 0.6*l, [0, 0.014]], at: [-0.4*w, 0.05*l, 0]}
  flat:
    sizes: {h: 0.018..0.026, square: 0.4..0.6}
  travel:
    sizes: {w: 0.05..0.058, l: 0.08..0.098, h: 0.028..0.035}
