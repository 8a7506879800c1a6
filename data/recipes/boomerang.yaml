name: boomerang
keywords: [toy, throwing, weapon, australia, wooden]
description: A flat stick bent into two wings.
sizes: {l: 0.22..0.32, w: 0.024..0.032, bend: 28..42}
variants:
  classic: {weight: 3, parts: [{tube: [[-l*cos(bend), -l*sin(bend), 0], [-0.3*l, -0.18*l*sin(bend), 0], [0, 0, 0], [0.3*l, -0.18*l*sin(bend), 0], [l*cos(bend), -l*sin(bend), 0]], radius: [0.75*w, w, 1.25*w, w, 0.75*w], flatten: [1, 1, 0.17], smooth: true, ends: round}]}
  sharp elbow: {parts: [{tube: [[0, 0, 0], [0.7*l, -0.7*l, 0]], radius: [1.3*w, 0.7*w], flatten: [1, 1, 0.17], ends: round, mirror: x}]}
  three winged: {parts: [{tube: [[0, 0, 0], [0.55*l, 0, 0]], radius: [0.8*w, w], flatten: [1, 1, 0.17], ends: round, around: 3}]}
