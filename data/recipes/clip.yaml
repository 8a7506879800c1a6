name: clip
keywords: [fastener, spring, grip, bulldog clip, crocodile clip, bag clip, retainer]
description: A small sprung piece whose jaws or loops grip something thin.
sizes: {l: 0.03..0.06, w: l*(0.6..1.2)}
variants:
  binder:
    parts:
      - {extrude: [[0, 0], [0.6*l, 0.22*l], [0.6*l, -0.22*l]], plane: yz, depth: w}
      - {extrude: [[0.06*l, 0], [0.58*l, 0.19*l], [0.58*l, -0.19*l]], plane: yz, depth: 1.2*w, cut: true}
      - {tube: [[0.25*w, 0, 0], [0.1*w, 0.7*l, 0.28*l], [0.2*w, 1.05*l, 0.41*l], [0, 1.15*l, 0.45*l]], radius: 0.02*l, mirror: xz}
  crocodile: {parts: [{tube: [[0, -0.55*l, 0.02*l], [0, 0, 0.07*l], [0, 0.45*l, 0.2*l]], radius: [0.025*l, 0.06*l, 0.035*l], square: 0.8, flatten: [1.6, 1, 1], mirror: z}]}
  wire loop: {parts: [{tube: [[0.7*l, 0.06*l, 0], [0.25*l, 0.06*l, 0], [0.19*l, -0.02*l, 0], [0.25*l, -0.11*l, 0], [0.92*l, -0.11*l, 0], [l, 0, 0], [0.92*l, 0.12*l, 0], [0.08*l, 0.12*l, 0], [0, 0, 0], [0.08*l, -0.14*l, 0], [0.7*l, -0.14*l, 0]], radius: 0.014*l}]}
  bulldog: {parts: [{cylinder: [0.45*l, 0.45*l, w], wall: 0.02*l, turn: [0, 90, 0]}, {box: [w, [-0.45*l, -0.15*l], 0.06*l]}, {cylinder: [0.65*w, 0.7*l, 0.02*l], turn: [25, 0, 0], at: [0, 0.3*l, 0.3*l], mirror: z}]}
  c shaped: {parts: [{ring: 0.3*l, radius: 0.03*l, sweep: 280, scale: [1, 1, 6], turn: [90, -130, 0]}, {box: [0.5*l, 0.36*l, [-0.42*l, -0.3*l]]}]}
  belt: {parts: [{tube: [[0, 0, 0], [0, 0, l], [0, -0.14*l, l], [0, -0.06*l, 0.2*l], [0, -0.15*l, 0.05*l]], radius: 0.015*l, square: 1, flatten: [12, 1, 1]}]}
