name: lathe
keywords: [machine tool, workshop, turning, metalwork, woodturning]
description: A long bed with a headstock and chuck at one end and a tailstock at the other.
sizes: {l: 1.3..2.1}
parts:
  - scale: l
    parts:
      - {box: [1, 0.14, [0, 0.08]]}
      - {box: [[-0.5, -0.26], 0.22, [0, 0.28]], round: 0.012}
      - {cylinder: [0.13, 0.13, 0.07], turn: [0, 90, 0], at: [-0.22, 0, 0.18]}
      - {parts: [{box: [0.13, [-0.16, 0.1], [0, 0.11]]}, {box: [0.05, 0.06, [0, 0.19]], at: [0, -0.05, 0]}, {cylinder: [0.08, 0.08, 0.04], turn: [90, 0, 0], at: [0, -0.18, 0.04]}], at: [-0.08..0.12, 0, 0]}
      - {box: [0.11, 0.09, [0, 0.2]], taper: 0.7, at: [0.37, 0, 0]}
      - {revolve: [[0, -0.14], [0.02, -0.1], [0.025, 0.09], [0.05, 0.1], [0.05, 0.11]], turn: [0, 90, 0], at: [0.37, 0, 0.18]}
variants:
  cabinet: {weight: 2, parts: [{box: [0.25*l, 0.24*l, [-0.75, 0]], at: [0.37*l, 0, 0], mirror: x}, {box: [1.04*l, 0.34*l, 0.04], at: [0, 0, -0.03]}, {box: [0.75*l, 0.01, [0, 0.25*l]], at: [0.12*l, 0.16*l, 0], chance: 0.6}]}
  bench: {sizes: {l: 0.6..1}, parts: [{box: [1.04*l, 0.3*l, [-0.03*l, 0]]}]}
  on legs: {parts: [{tube: [[0.42*l, 0.04, 0], [0.46*l, 0.26, -0.85]], radius: 0.035, square: 1, mirror: xy}]}
