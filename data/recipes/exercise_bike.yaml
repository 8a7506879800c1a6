name: exercise bike
aliases: [stationary bike, exercise bicycle]
keywords: [gym, fitness, cycling, cardio, elliptical, spin bike]
description: A saddle and handlebars on a frame with a flywheel and two floor bars.
sizes: {l: 0.85..1.05, seat: 0.85..1, bar: 1.05..1.25, back: 0.28}
parts:
  - {tube: [[-0.26, l/2, 0.03], [0.26, l/2, 0.03]], radius: 0.03, mirror: y}
  - {tube: [[0, -l/2, 0.05], [0, l/2, 0.05]], radius: 0.03, square: 1}
  - {tube: [[0, 0.1, 0.05], [0, back, seat]], radius: 0.03, square: 1}
  - {ellipsoid: [0.22, 0.28, 0.08], at: [0, back, seat]}
  - {tube: [[0, -0.42*l, 0.05], [0, -0.27*l, bar]], radius: 0.03, square: 1}
  - {tube: [[0, -0.27*l, bar], [0.22, -0.27*l, bar], [0.22, -0.27*l - 0.2, bar + 0.1]], radius: 0.016, mirror: x}
  - {at: [0, 0.05, 0.32], parts: [{tube: [[-0.2, 0, 0.15], [-0.11, 0, 0.15], [-0.11, 0, 0], [0.11, 0, 0], [0.11, 0, -0.15], [0.2, 0, -0.15]], radius: 0.014, turn: [0..180, 0, 0]}]}
variants:
  upright: {parts: [{ellipsoid: [0.18, 0.72, [0.06, 0.6]], square: 0.35, at: [0, -0.06, 0]}, {box: [0.2, 0.04, 0.18], turn: [30, 0, 0], at: [0, -0.28*l, bar + 0.1]}]}
  spinning: {parts: [{cylinder: [0.48, 0.48, 0.05], turn: [0, 90, 0], at: [0, -0.33*l, 0.32]}, {tube: [[0, 0.15, 0.35], [0, -0.31*l, 0.75]], radius: 0.04, square: 1}]}
  recumbent: {sizes: {l: 1.3, seat: 0.55, back: 0.45, bar: 1}, parts: [{ellipsoid: [0.2, 0.7, [0.06, 0.58]], square: 0.35, at: [0, -0.25, 0]}, {box: [0.42, 0.38, 0.08], round: 0.03, at: [0, 0.45, 0.56]}, {box: [0.42, 0.07, 0.5], round: 0.03, turn: [-15, 0, 0], at: [0, 0.68, 0.83]}]}
