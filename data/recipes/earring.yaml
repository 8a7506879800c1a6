name: earring
keywords: [jewellery, jewelry, ear, stud, hoop, drop]
description: A hoop, a stud on a post, or a drop that hangs from a hook.
sizes: {r: 0.01..0.025, s: 0.008..0.014}
define:
  drop:
    - {tube: [[0, 0, 0], [0, 0, 0.011], [0, 0.005, 0.016], [0, 0.01, 0.011], [0, 0.011, -0.002]], radius: 0.0005, smooth: true}
    - {revolve: [[0, -2.2*s], [s/2, -1.7*s], [0.3*s, -0.9*s], [0.0006, 0]], smooth: true, scale: [1, 0.5..1, 1]}
variants:
  drop: {parts: [{use: drop}]}
  hoop: {parts: [{ring: r, radius: 0.0015, sweep: 325, turn: [90, -108, 0]}, {ring: r, radius: 0.0005, turn: [90, 0, 0]}]}
  stud: {parts: [{ellipsoid: [0.7*s, 0.6*s, 0.7*s]}, {tube: [[0, 0, 0], [0, 0.014, 0]], radius: 0.0005}, {cylinder: [0.005, 0.005, 0.001], turn: [90, 0, 0], at: [0, 0.01, 0]}]}
  pair: {parts: [{use: drop, at: [0.013, 0, 0], mirror: x}]}
