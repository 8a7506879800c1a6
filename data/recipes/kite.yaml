name: kite
keywords: [toy, flying, wind, outdoor, string, sail]
description: A thin diamond or triangle of cloth on crossed spars, with a tail.
sizes: {w: 0.55..0.9, l: w*(1.15..1.4), tail: 0.6..1.4}
define:
  diamond:
    - {extrude: [[0, 0], [w/2, 0.68*l], [0, l]], plane: xz, depth: 0.002, turn: [0, 0, 0..12], mirror: x}
    - {tube: [[0, 0, 0], [0, 0, l]], radius: 0.005}
    - {tube: [[-0.48*w, 0.02, 0.68*l], [0.48*w, 0.02, 0.68*l]], radius: 0.005}
  tail: [{tube: [[0, 0, 0], [0.08, 0, -0.3*tail], [-0.06, 0, -0.65*tail], [0.1, 0, -tail]], radius: 0.015, flatten: [1, 0.15, 1], smooth: true}]
variants:
  diamond: {weight: 2, parts: [{use: diamond}, {use: tail}]}
  delta: {parts: [{extrude: [[0, 0.1*w], [0.45*w, 0.12*w], [w, 0], [0, w]], plane: xz, depth: 0.002, turn: [0, 0, 12], mirror: x}, {extrude: [[0, 0.15*w], [-0.25*w, 0.55*w], [0, 0.85*w]], plane: yz, depth: 0.002}, {use: tail, at: [0, 0, 0.1*w], chance: 0.5}]}
  tailless: {parts: [{use: diamond, turn: [0..50, 0, 0]}]}
  box: {parts: [{box: [0.35, 0.35, [0.2, 0.45]], without: [top, bottom], mirror: z}, {cylinder: [0.012, 0.012, 0.92], at: [0.175, 0.175, 0], mirror: xy}]}
