name: skate
keywords: [sport, skating, ice skate, roller skate, inline skate, rollerblade]
description: A high boot on a blade or on wheels.
sizes: {l: 0.26..0.3, w: 0.095, h: 0.15..0.2}
parts:
  - {cylinder: [w, l, [-0.012, 0]], square: 0.3}
  - {revolve: [[1, 0], [0.9, 0.55], [0, 1]], smooth: true, square: 0.2, scale: [0.48*w, 0.38*l, 0.06], at: [0, -0.11*l, 0]}
  - {tube: [[0, -0.22*l, 0.025], [0, 0.16*l, 0.085]], radius: [0.24*w, 0.4*w]}
  - {cylinder: [0.88*w, 0.44*l, [0, h]], wall: 0.012, at: [0, 0.26*l, 0]}
variants:
  ice: {weight: 2, parts: [{extrude: [[-0.56*l, -0.04], [-0.46*l, -0.07], [0.54*l, -0.07], [0.54*l, -0.052], [-0.42*l, -0.05]], plane: yz, depth: 0.005}, {box: [0.012, 0.03, [-0.055, 0]], taper: 2, at: [0, 0.3*l, 0], mirror: y}]}
  roller: {parts: [{cylinder: [0.058, 0.058, 0.032], turn: [0, 90, 0], at: [0.045, 0.3*l, -0.055], mirror: xy}, {box: [0.06, 0.03, [-0.06, 0]], at: [0, 0.3*l, 0], mirror: y}, {ellipsoid: [0.04, 0.04, 0.05], at: [0, -0.48*l, -0.03]}]}
  inline: {parts: [{cylinder: [0.076, 0.076, 0.022], turn: [0, 90, 0], at: [0, -0.42*l, -0.058], to: [0, 0.42*l, -0.058], repeat: 4}, {box: [0.032, 0.9*l, [-0.06, 0]]}]}
