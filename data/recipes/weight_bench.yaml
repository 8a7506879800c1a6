name: weight bench
aliases: [workout bench, gym bench]
keywords: [gym, fitness, weightlifting, exercise, bench, bench press]
description: A narrow padded bench on a steel frame, often with uprights for a barbell.
sizes: {w: 0.26..0.32, h: 0.42..0.48, tilt: 0}
define:
  uprights: [{box: [0.05, 0.05, [0, 1.1]], at: [0.52, 0.65, 0], mirror: x}, {box: [1.04, 0.05, 0.05], at: [0, 0.65, 0.3]}, {box: [0.05, 0.5, [0, 0.05]], at: [0.52, 0.65, 0], mirror: x}]
parts:
  - {box: [w, [-0.45, -0.1], [h - 0.06, h]], round: 0.02}
  - {box: [w, [0, 0.85], [-0.06, 0]], round: 0.02, turn: [tilt, 0, 0], at: [0, -0.1, h]}
  - {tube: [[0, -0.42, 0.03], [0, -0.35, h - 0.09], [0, 0.6, h - 0.09], [0, 0.68, 0.03]], radius: 0.028, square: 1}
  - {box: [0.45, 0.06, [0, 0.05]], at: [0, -0.42, 0], step: [0, 1.1, 0], repeat: 2}
variants:
  with barbell: {parts: [{use: uprights}, {tube: [[-1, 0.61, 1.05], [1, 0.61, 1.05]], radius: 0.016}, {tube: [[0.7, 0.61, 1.05], [0.78, 0.61, 1.05]], radius: 0.16..0.225, mirror: x}]}
  flat: {}
  inclined: {sizes: {tilt: 25..60}, parts: [{tube: [[0, 0.45, h - 0.09], [0, 0.5*cos(tilt) - 0.08, h + 0.5*sin(tilt) - 0.04]], radius: 0.02}]}
  with uprights: {parts: [{use: uprights}]}
