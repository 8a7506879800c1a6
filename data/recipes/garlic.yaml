name: garlic
aliases: [garlic bulb]
parent: vegetable
keywords: [vegetable, bulb, food, produce, clove, seasoning]
description: A squat bulb of bulging cloves round a short neck.
sizes: {r: 0.023..0.032, h: r*(1.4..1.7), neck: r*(0.4..0.7)}
define:
  bulb:
    - {ellipsoid: [1.1*r, 0.8*r, [0, h]], taper: 0.75, turn: [0, -10, 0], at: [0.6*r, 0, 0], around: 7|8|9}
    - {revolve: [[0.4*r, 0], [0.7*r, 0.72*h], [0.2*r, 1.08*h], [0.1*r, h + neck]]}
variants:
  bulb: {weight: 3, parts: [{use: bulb}]}
  long necked: {sizes: {neck: r*(1.2..1.8)}, parts: [{use: bulb}]}
  clove: {parts: [{tube: [[0, 0, 0], [0.014, 0.006, 0], [0.032, 0, 0]], radius: [0.004, 0.008, 0.006, 0.001], smooth: true}]}
