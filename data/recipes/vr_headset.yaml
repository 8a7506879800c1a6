name: vr headset
aliases: [virtual reality headset, vr goggles]
keywords: [electronics, gaming, visor, head mounted display, oculus]
description: A boxy visor with a strap that loops round the head.
sizes: {w: 0.17..0.195, d: 0.07..0.11, h: 0.085..0.105}
parts:
  - {box: [w, [-d, 0], h], round: 0.02..0.034}
  - {ellipsoid: [0.15, 0.08, 0.075], cut: true}
  - {ellipsoid: [0.045, 0.09, 0.06], at: [0, 0, -h/2], cut: true}
variants:
  top strap: {parts: [{ring: 0.085, radius: 0.003, sweep: 180, scale: [1, 2, 6], at: [0, -0.01, 0]}, {ring: 0.09, radius: 0.003, sweep: 160, scale: [1, 1.2, 5], turn: [90, 0, 90], at: [0, 0.07, 0.005]}]}
  single strap: {parts: [{ring: 0.085, radius: 0.003, sweep: 180, scale: [1, 2, 7], at: [0, -0.01, 0]}]}
  halo: {parts: [{ring: 0.085, radius: 0.009, scale: [1, 1.25, 2.2], turn: [-18, 0, 0], at: [0, 0.07, 0.03]}]}
