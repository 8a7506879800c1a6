name: surfboard
keywords: [sport, surfing, beach, board, fins, paddleboard]
description: A long, thin, pointed oval with fins under the tail.
sizes: {l: 1.75..2.1, w: 0.47..0.54, t: 0.06..0.07, nose: 0.03, tail: 0.25, fins: 3}
define:
  board:
    - {revolve: [[0, -l/2], [tail*w, -0.495*l], [0.44*w, -0.25*l], [w/2, 0], [0.42*w, 0.25*l], [(0.15 + nose)*w, 0.44*l], [0, l/2]], smooth: true, scale: [1, t/w, 1]}
    - {extrude: [[0, -0.43*l], [0.13, -0.45*l], [0.1, -0.4*l], [0, -0.36*l]], plane: yz, depth: 0.01, at: [-0.14, 0, 0.04], to: [0.14, 0, 0.04], repeat: fins}
variants:
  shortboard: {weight: 2, parts: [{use: board, turn: [-90, 0, 0]}]}
  upright: {parts: [{use: board}]}
  longboard: {sizes: {l: 2.6..3, w: 0.58, nose: 0.16, fins: 1}, parts: [{use: board, turn: [-90, 0, 0]}]}
  fish: {sizes: {l: 1.6..1.75, w: 0.55, tail: 0.33, fins: 2, nose: 0.08}, parts: [{use: board, turn: [-90, 0, 0]}]}
