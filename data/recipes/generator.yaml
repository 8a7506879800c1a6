name: generator
aliases: [genset]
keywords: [machine, power, electricity, portable, diesel, engine]
description: An engine and alternator under a fuel tank, in a tube frame or a closed case.
sizes: {l: 0.55..0.75, w: 0.42..0.52, h: 0.42..0.55}
define:
  framed:
    - {tube: [[0, w/2, 0], [l/2, w/2, 0], [l/2, w/2, h - 0.04], [l/2, w/2 - 0.04, h], [l/2, 0, h]], radius: 0.014, mirror: xy}
    - {box: [l, 0.85*w, [0.75*h, h]], round: 0.035}
    - {cylinder: [0.05, 0.05, [h, h + 0.025]]}
    - {box: [[-0.45*l, 0], 0.75*w, [0.03, 0.7*h]], round: 0.04}
    - {cylinder: [0.5*h, 0.5*h, [0, 0.45*l]], turn: [0, 90, 0], at: [0, 0, 0.3*h]}
    - {box: [l, 0.04, [0.5*h, 0.76*h]], at: [0, -0.44*w, 0]}
    - {box: [0.04, w, 0.03], at: [0.25*l, 0, 0.015], mirror: x}
variants:
  open frame: {weight: 2, parts: [{use: framed}]}
  wheeled: {parts: [{use: framed}, {cylinder: [0.22, 0.22, 0.06], turn: [90, 0, 0], at: [0.35*l, w/2 + 0.04, 0.03], mirror: y}, {tube: [[-l/2, w/2, 0.8*h], [-l/2 - 0.3, w/2, 0.85*h]], radius: 0.014, mirror: y}, {box: [0.04, w, [-0.08, 0]], at: [-0.4*l, 0, 0]}]}
  suitcase: {parts: [{box: [0.5, 0.29, [0, 0.38]], round: 0.06}, {tube: [[-0.17, 0, 0.35], [-0.12, 0, 0.44], [0.12, 0, 0.44], [0.17, 0, 0.35]], radius: 0.02}]}
  standby: {sizes: {l: 1.8..3, w: 0.9..1.1, h: 1.2..1.6}, parts: [{box: [l, w, [0.15, h]], round: 0.05}, {box: [1.03*l, 0.15, [0, 0.15]], at: [0, 0.42*w, 0], mirror: y}, {tube: [[0.3*l, 0, h], [0.3*l, 0, h + 0.25], [0.3*l + 0.15, 0, h + 0.35]], radius: 0.06}]}
