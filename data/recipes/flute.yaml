name: flute
keywords: [musical instrument, woodwind, pipe, piccolo, recorder, clarinet]
description: A long, slim pipe with a row of keys or finger holes.
sizes: {l: 0.66..0.7, r: 0.0095}
define:
  keyed:
    - {tube: [[0, 0, 0], [l, 0, 0]], radius: r}
    - {ellipsoid: [0.035, 0.022, 0.012], at: [0.1*l, 0, 0.7*r]}
    - {cylinder: [0.017, 0.017, 0.006], at: [0.4*l, 0, r + 0.002], to: [0.95*l, 0, r + 0.002], repeat: 11}
    - {tube: [[0.38*l, r + 0.002, 0.005], [0.96*l, r + 0.002, 0.005]], radius: 0.002}
variants:
  concert: {weight: 2, parts: [{use: keyed}]}
  wooden: {sizes: {l: 0.35..0.55, r: 0.011..0.014}, parts: [{cylinder: [2*r, 2*r, [0, l]], wall: 0.003, turn: [0, 90, 0]}, {cylinder: [0.01, 0.01, [0, 0.02]], at: [0.45*l, 0, 0], to: [0.85*l, 0, 0], repeat: 6, cut: true}]}
  recorder: {parts: [{revolve: [[0.017, 0], [0.01, 0.03], [0.014, 0.05], [0.01, 0.06], [0.012, 0.21], [0.017, 0.22], [0.013, 0.24], [0.014, 0.28], [0.017, 0.295], [0.007, 0.33]], scale: 1..1.45}]}
  piccolo: {sizes: {l: 0.32, r: 0.008}, parts: [{use: keyed}]}
