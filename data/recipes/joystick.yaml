name: joystick
keywords: [electronics, gaming, arcade, flight stick, control stick]
description: An upright stick with a knob or a grip on a low base with buttons.
sizes: {w: 0.1..0.16, d: w, t: 0.03..0.05, x: 0}
parts: [{box: [w, d, [0, t]], round: 0.008, taper: 0.85..1}, {cylinder: [0.05, 0.05, [t, t + 0.02]], taper: 0.4, at: [x, 0, 0]}]
variants:
  ball top: {parts: [{cylinder: [0.012, 0.012, [0, t + 0.07]]}, {ellipsoid: [0.038, 0.038, 0.038], at: [0, 0, t + 0.08]}]}
  flight stick:
    sizes: {w: 0.17..0.22}
    parts: [{tube: [[0, 0, t], [0, 0, t + 0.08], [0, 0.02, t + 0.16]], radius: 0.02, smooth: true}, {box: [0.05, 0.06, 0.04], round: 0.014, turn: [30, 0, 0], at: [0, 0.02, t + 0.17]}]
  plain stick: {parts: [{cylinder: [0.02, 0.02, [0, t + 0.1]]}, {cylinder: [0.018, 0.018, 0.012], at: [-0.3*w, 0.3*w, t]}]}
  arcade panel:
    sizes: {w: 0.28..0.4, d: 0.22, x: -0.08}
    parts: [{cylinder: [0.012, 0.012, [0, t + 0.05]], at: [x, 0, 0]}, {ellipsoid: [0.036, 0.036, 0.036], at: [x, 0, t + 0.06]}, {cylinder: [0.028, 0.028, 0.014], at: [0.02, 0.02, t], step: [0.038, 0, 0], repeat: 3, mirror: y}]
