name: latch
keywords: [hardware, door, gate, catch, sliding bolt, hasp, ironmongery]
description: A bar, hook or loop on a fixing plate, that slides or drops into a keeper.
sizes: {l: 0.07..0.16, h: l*(0.28..0.4), t: 0.02*l}
variants:
  barrel bolt:
    weight: 3
    parts:
      - {box: [l, t, h]}
      - {tube: [[-0.45*l, -0.05*l, 0], [0.75*l, -0.05*l, 0]], radius: 0.04*l}
      - {cylinder: [0.13*l, 0.13*l, 0.18*l], turn: [0, 90, 0], at: [-0.38*l, -0.05*l, 0], to: [0.68*l, -0.05*l, 0], repeat: 4}
      - {box: [0.2*l, t, h], at: [0.68*l, 0, 0]}
      - {tube: [[0.14*l, -0.05*l, 0], [0.14*l, -0.22*l, -0.05*l]], radius: [0.02*l, 0.02*l, 0.045*l], ends: round}
  hasp: {parts: [{box: [[-0.4*l, l], t, h], round: 0.4*t}, {cylinder: [4*t, 4*t, h]}, {ring: 0.12*l, radius: 0.025*l, sweep: 180, turn: [180, 90, 0], at: [0.8*l, 0, 0]}, {box: [0.3*l, t, 1.3*h], at: [0.8*l, t, 0]}]}
  toggle: {parts: [{box: [h, t, 0.6*l]}, {box: [0.9*h, 0.1*l, 0.55*l], round: 0.03*l, turn: [-10, 0, 0], at: [0, -0.07*l, -0.1*l]}, {tube: [[0, -0.07*l, 0], [0.55*h, -0.07*l, 0], [0.55*h, -0.05*l, 0.55*l], [0, -0.05*l, 0.55*l]], radius: t, mirror: x}, {box: [0.8*h, [-0.08*l, 0], 0.2*l], at: [0, 0, 0.46*l]}]}
  drop bar: {parts: [{box: [0.25*l, t, 0.45*l], at: [-0.45*l, 0, 0], to: [0.4*l, 0, 0], repeat: 2}, {box: [1.2*l, 2*t, 0.1*l], at: [0, -1.5*t, 0]}, {box: [0.06*l, [-0.09*l, 0], 0.3*l], at: [0.4*l, 0, 0]}, {tube: [[0.1*l, 0, 0], [0.1*l, -0.16*l, 0]], radius: [0.02*l, 0.05*l], ends: round}]}
  cabin hook: {parts: [{box: [0.25*l, t, 0.3*l]}, {ring: 0.06*l, radius: t, at: [0, -0.06*l, 0]}, {tube: [[0, -0.08*l, 0], [0.9*l, -0.08*l, 0], [l, -0.08*l, -0.06*l], [0.95*l, -0.08*l, -0.2*l]], radius: 1.3*t}]}
