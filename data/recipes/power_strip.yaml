name: power strip
aliases: [extension lead, power board]
keywords: [electronics, mains, sockets, outlets, extension cord, surge protector]
description: A long bar with a row of sockets and a cable at one end.
sizes: {l: 0.22..0.38, w: 0.05..0.06, t: 0.03..0.042, count: l/0.06, pit: 0.018}
parts:
  - {box: [l, w, [0, t]], round: 0.006}
  - {cylinder: [0.038, 0.038, [t - pit, t + 0.01]], at: [-0.38*l, 0, 0], to: [0.28*l, 0, 0], repeat: count, cut: true}
  - {box: [0.015, 0.025, 0.01], at: [0.43*l, 0, t]}
  - {tube: [[l/2, 0, t/2], [l/2 + (0.04..0.25), 0, t/2]], radius: 0.004, bend: 60}
variants:
  recessed: {}
  flush: {sizes: {pit: 0.003, t: 0.025..0.03}}
  wide: {sizes: {w: 0.08..0.11, pit: 0.004}}
