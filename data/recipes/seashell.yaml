name: seashell
aliases: [shell]
keywords: [beach, sea, scallop, conch, clam, mollusc, spiral]
description: A ribbed fan, a shallow dish or a pointed spiral.
sizes: {l: 0.04..0.14}
define:
  spire:
    - {ellipsoid: [w, w, 1.1*w], scale: 0.74**i, at: [0.1*w*0.74**i*cos(140*i), 0.1*w*0.74**i*sin(140*i), tall*(1 - 0.74**i)], repeat: 8}
variants:
  scallop:
    weight: 3
    parts:
      - {tube: [[0, 0, 0], [0, 0.4*l, l*(0.05 + 0.14*sin(180*f))], [0, l*(0.62 + 0.3*sin(180*f)), 0]], radius: [0.025*l, 0.06*l, 0.075*l], flatten: [1, 1, 0.45], smooth: true, turn: [0, 0, -50], around: 13, arc: 100}
      - {box: [0.42*l, [-0.02*l, 0.14*l], 0.025*l]}
  conch:
    weight: 2
    sizes: {l: 0.08..0.25, w: 0.5*l, tall: 0.55*l}
    parts:
      - turn: [0, 90, 0]
        parts:
          - {use: spire}
          - {cylinder: [0.9*w, 0.9*w, [0, 0.5*l]], taper: 0.12, turn: [180, 0, 0], at: [0, 0, -0.1*w]}
          - {ellipsoid: [0.15*w, w, 1.3*w], at: [0.3*w, 0.3*w, -0.2*w]}
  clam:
    weight: 2
    parts:
      - {revolve: [[0.5, 0], [0.4, 0.13], [0.2, 0.22], [0, 0.24]], smooth: true, open: true, scale: [l, 0.8*l, l]}
      - {ellipsoid: [0.25*l, 0.25*l, 0.14*l], at: [0, 0.35*l, 0.06*l]}
  auger:
    sizes: {w: 0.32*l, tall: 0.75*l}
    parts:
      - {use: spire, turn: [0, 90, 0]}
      - {cylinder: [0.8*w, 0.8*w, [0, tall]], taper: 0.05, turn: [0, 90, 0]}
  coiled:
    parts:
      - {ellipsoid: [0.5*l, 0.5*l, 0.42*l], scale: 0.92**i, at: [0.32*l*0.92**i*cos(30*i), 0.32*l*0.92**i*sin(30*i), 0], repeat: 22}
  cowrie:
    parts:
      - {ellipsoid: [l, 0.65*l, 0.5*l]}
      - {box: [2*l, 0.07*l, [-l, -0.1*l]], cut: true}
