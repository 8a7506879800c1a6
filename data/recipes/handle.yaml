name: handle
keywords: [fitting, grip, pull, drawer, cabinet, lever, hardware]
description: A bar, loop or lever shaped for the hand.
sizes: {l: 0.1..0.22, out: 0.028..0.045, r: 0.005..0.008}
variants:
  bar on posts:
    weight: 3
    parts:
      - {tube: [[-0.65*l, -out, 0], [0.65*l, -out, 0]], radius: r}
      - {tube: [[l/2, 0, 0], [l/2, -out, 0]], radius: 0.85*r, mirror: x}
  bow:
    weight: 2
    parts:
      - {tube: [[-l/2, 0, 0], [-0.35*l, -0.8*out, 0], [0, -1.1*out, 0], [0.35*l, -0.8*out, 0], [l/2, 0, 0]], radius: [r, 1.4*r, r], smooth: true}
      - {cylinder: [4*r, 4*r, 0.004], turn: [90, 0, 0], at: [l/2, 0, 0], mirror: x}
  D-shaped:
    weight: 2
    parts:
      - {tube: [[l/2, 0, 0], [l/2, r - out, 0], [l/2 - r, -out, 0], [0, -out, 0]], radius: r, square: 0|1, mirror: x}
  lever:
    weight: 2
    parts:
      - {cylinder: [0.052, 0.052, 0.01], turn: [90, 0, 0]}
      - {tube: [[0, 0, 0], [0, -0.045, 0], [0.012, -0.055, 0], [0.125, -0.055, 0]], radius: 0.0095}
  tool grip:
    parts:
      - {revolve: [[0.01, 0], [0.016, 0.1*l], [0.017, 0.4*l], [0.01, 0.8*l], [0.013, 0.88*l], [0.009, l]], smooth: true, turn: [0, 90, 0]}
  drop bail:
    sizes: {l: 0.07..0.11}
    parts:
      - {box: [1.3*l, 0.003, 0.035]}
      - {ellipsoid: [0.014, 0.03, 0.014], at: [l/2, -0.006, 0], mirror: x}
      - {ring: l/2, radius: 0.004, sweep: 180, scale: [1, 0.75, 1], turn: [-105, 0, 0], at: [0, -0.014, 0]}
  cup pull:
    parts:
      - {ellipsoid: [0.095, 0.055, 0.07]}
      - {ellipsoid: [0.088, 0.049, 0.064], cut: true}
      - {box: [0.2, 0.2, [-0.1, 0]], cut: true}
      - {box: [0.2, [0, 0.1], 0.2], cut: true}
  crank:
    parts:
      - {tube: [[0, 0.03, 0], [0, 0, 0], [0, 0, l], [0, -0.02, l]], radius: r}
      - {tube: [[0, -0.015, l], [0, -0.09, l]], radius: [0.009, 0.014], ends: round}
