name: heater
aliases: [space heater]
keywords: [appliance, heating, electric, fan heater, convector, warm]
description: A small free-standing or wall unit that warms a room.
sizes: {w: 0.55..0.8, h: 0.38..0.48}
variants:
  convector:
    weight: 2
    parts:
      - {box: [w, 0.1, [0.05, h]], round: 0.02}
      - {box: [0.04, 0.24, [0, 0.06]], taper: [1, 0.4], at: [0.38*w, 0, 0], mirror: x}
      - {box: [0.8*w, 0.05, 0.03], at: [0, 0, h], cut: true}
  fan heater:
    weight: 2
    sizes: {w: 0.18..0.25, h: 0.22..0.3}
    parts:
      - {box: [w, 0.14, [0.01, h]], round: 0.04, taper: [0.9, 0.8]}
      - {cylinder: [0.72*w, 0.72*w, 0.04], turn: [90, 0, 0], at: [0, -0.07, 0.45*h], cut: true}
      - {box: [0.85*w, 0.17, [0, 0.02]], corner: 0.04}
      - {cylinder: [0.03, 0.03, 0.03], at: [0.22*w, 0, h], mirror: x}
  oil filled:
    weight: 2
    sizes: {w: 0.25..0.42}
    parts:
      - {box: [0.02, 0.15, [0.07, 0.62]], round: 0.009, at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: w/0.045}
      - {box: [0.08, 0.15, [0.07, 0.62]], round: 0.025, at: [w/2 + 0.04, 0, 0]}
      - {box: [w, 0.05, 0.05], at: [0, 0, 0.12], step: [0, 0, 0.44], repeat: 2}
      - {box: [0.04, 0.26, [0, 0.07]], at: [0.42*w, 0, 0], mirror: x}
  tower:
    parts:
      - {revolve: [[0.12, 0], [0.11, 0.03], [0.07, 0.05], [0.08, 0.1], [0.075, 0.6], [0, 0.62]], square: 0.3}
      - {box: [0.08, 0.04, [0.2, 0.52]], at: [0, -0.08, 0], cut: true}
  baseboard:
    parts:
      - {extrude: [[0, 0], [-0.07, 0], [-0.07, 0.12], [-0.03, 0.13], [-0.06, 0.16], [0, 0.19]], plane: yz, depth: 0.9..1.8}
  radiant dish:
    parts:
      - {revolve: [[0, 0], [0.12, 0.03], [0.2, 0.11]], wall: 0.008, smooth: true, turn: [80, 0, 0], at: [0, 0.03, 0.34]}
      - {cylinder: [0.06, 0.06, [-0.05, 0.1]], turn: [80, 0, 0], at: [0, 0.03, 0.34]}
      - {revolve: [[0.13, 0], [0.12, 0.03], [0.025, 0.05], [0.025, 0.32]], at: [0, 0.06, 0]}
