name: ukulele
aliases: [uke]
keywords: [musical instrument, strings, hawaii, small guitar]
description: A very small waisted body with a sound hole and a short neck.
sizes: {b: 0.23..0.25, w: 0.35*b, t: 0.055..0.065, waist: 0.66}
parts:
  - {extrude: [[0, 0], [0.72*w, 0.07*b], [w, 0.28*b], [waist*w, 0.62*b], [0.74*w, 0.83*b], [0.5*w, 0.98*b], [0, b], [-0.5*w, 0.98*b], [-0.74*w, 0.83*b], [-waist*w, 0.62*b], [-w, 0.28*b], [-0.72*w, 0.07*b]], plane: xz, depth: [0, t], smooth: true}
  - {cylinder: [0.05, 0.05, 1.8*t], turn: [90, 0, 0], at: [0, 0, 0.64*b], cut: true}
  - {box: [0.042, [-0.005, 0.016], [0.8*b, 1.8*b]], round: 0.005, taper: [0.85, 1]}
  - {box: [0.055, 0.012, [1.8*b, 2.2*b]], at: [0, 0.008, 0]}
  - {box: [0.085, 0.008, 0.012], at: [0, 0.014, 1.93*b], step: [0, 0, 0.035], repeat: 2}
variants:
  soprano: {}
  tenor: {sizes: {b: 0.28..0.31, t: 0.075}}
  pineapple: {sizes: {waist: 0.96}}
