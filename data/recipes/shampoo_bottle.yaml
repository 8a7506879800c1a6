name: shampoo bottle
parent: bottle
keywords: [toiletry, bathroom, conditioner, shower gel, lotion, body wash]
description: A flattened or round plastic bottle with a flip cap or a pump.
sizes: {h: 0.17..0.23, r: h*(0.16..0.21)}
variants:
  oval:
    weight: 3
    parts: [{revolve: [[0.8*r, 0], [r, 0.3*h], [r, 0.55*h], [0.82*r, 0.85*h], [0.76*r, 0.855*h], [0.7*r, h]], square: 0.25, scale: [1, 0.52..0.65, 1]}]
  round:
    weight: 2
    sizes: {r: h*(0.12..0.15)}
    parts: [{revolve: [[r, 0], [r, 0.8*h], [0.8*r, 0.86*h], [0.014, 0.88*h], [0.014, h]]}]
  square shouldered: {parts: [{box: [2*r, 1.15*r, [0, 0.87*h]], round: 0.013}, {cylinder: [0.03, 0.03, [0.8*h, h]]}]}
  pump:
    parts:
      - {revolve: [[0.9*r, 0], [r, 0.1*h], [r, 0.75*h], [0.4*r, 0.86*h]], scale: [1, 0.75, 1]}
      - {cylinder: [0.03, 0.03, [0.8*h, 0.94*h]]}
      - {tube: [[0, 0, 0.9*h], [0, 0, 1.1*h], [0.04, 0, 1.08*h]], radius: 0.006}
