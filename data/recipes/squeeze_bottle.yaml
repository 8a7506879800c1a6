name: squeeze bottle
aliases: [squeezy bottle]
parent: bottle
keywords: [condiment, sauce, ketchup bottle, mustard bottle, mayonnaise, glue, plastic]
description: A soft plastic bottle with a pointed nozzle, or one that stands on its wide cap.
sizes: {h: 0.16..0.22, r: h*(0.14..0.17)}
define:
  nozzle: [{revolve: [[0.09*h, 0.7*h], [0.09*h, 0.85*h], [0.03*h, 0.87*h], [0.012*h, h]]}]
variants:
  round: {weight: 2, parts: [{revolve: [[0.9*r, 0], [r, 0.03*h], [r, 0.72*h], [0.8*r, 0.76*h], [0.8*r, 0.82*h]]}, {use: nozzle}]}
  flat:
    weight: 2
    sizes: {r: h*(0.22..0.26)}
    parts: [{revolve: [[0.9*r, 0], [r, 0.08*h], [0.92*r, 0.35*h], [0.96*r, 0.6*h], [0.7*r, 0.73*h], [0.3*r, 0.79*h]], square: 0.4, scale: [1, 0.6, 1]}, {use: nozzle}]
  upside down:
    weight: 2
    sizes: {r: h*(0.21..0.25)}
    parts:
      - {cylinder: [0.052, 0.052, [0, 0.025]]}
      - {revolve: [[0.55*r, 0.02], [0.85*r, 0.25*h], [r, 0.7*h], [0.8*r, h]], square: 0.3, scale: [1, 0.65, 1]}
  flip top:
    sizes: {r: h*(0.19..0.22)}
    parts: [{revolve: [[0.85*r, 0], [r, 0.25*h], [0.8*r, 0.62*h], [0.4*r, 0.88*h]], scale: [1, 0.65, 1]}, {cylinder: [0.034, 0.034, [0.85*h, h]]}]
