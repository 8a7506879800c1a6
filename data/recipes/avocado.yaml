name: avocado
parent: fruit
keywords: [fruit, food, produce, guacamole, stone]
description: An egg- or pear-shaped fruit, whole or halved round its stone.
sizes: {r: 0.031..0.038, l: r*(2.6..3), neck: 0.68}
parts: [{revolve: [[0, 0], [0.65*r, 0.08*l], [r, 0.35*l], [neck*r, 0.72*l], [0.42*r, 0.95*l], [0, l]], smooth: true, turn: [0, 90, 0]}]
variants:
  whole: {weight: 3}
  half with stone: {weight: 2, parts: [{box: [0.3, 0.2, [0, 0.1]], cut: true}, {ellipsoid: [1.2*r, r, r], at: [0.38*l, 0, 0]}]}
  necked: {sizes: {l: 3.4*r, neck: 0.55}}
  hollow half: {parts: [{box: [0.3, 0.2, [0, 0.1]], cut: true}, {ellipsoid: [1.2*r, r, r], at: [0.38*l, 0, 0], cut: true}]}
