name: marker
aliases: [marker pen, felt tip pen, felt tip]
parent: pen
keywords: [stationery, whiteboard, highlighter, drawing, sharpie]
description: A fat barrel with a cap or a felt nib.
sizes: {l: 0.115..0.145, r: 0.008..0.011}
variants:
  capped: {weight: 2, parts: [{revolve: [[0.9*r, 0], [r, 0.05*l], [r, 0.65*l], [1.13*r, 0.65*l], [r, 0.88*l], [0.7*r, 0.9*l], [0.7*r, l]]}]}
  uncapped: {parts: [{revolve: [[r, 0], [r, 0.75*l], [0.75*r, 0.76*l], [0.7*r, 0.86*l], [0.3*r, 0.92*l], [0.15*r, l]]}]}
  slim: {sizes: {r: 0.005..0.0065}, parts: [{revolve: [[0.7*r, 0], [r, 0.3*l], [r, 0.63*l], [1.15*r, 0.63*l], [0.8*r, l]]}, {box: [0.003, 0.003, [0.68*l, 0.95*l]], at: [1.3*r, 0, 0]}]}
  highlighter: {parts: [{cylinder: [0.023, 0.014, [0, 0.075]], taper: 1.15, square: 0.6}, {cylinder: [0.028, 0.017, [0.075, 0.11]], taper: 0.8, square: 0.6}]}
