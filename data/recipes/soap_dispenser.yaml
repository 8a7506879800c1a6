name: soap dispenser
aliases: [soap pump]
keywords: [bathroom, toiletry, liquid soap, hand sanitizer, lotion, pump bottle]
description: A bottle with a pump and spout, or a wall box with a push plate.
sizes: {r: 0.03..0.04, h: 0.1..0.14}
define:
  pump:
    - {cylinder: [0.028, 0.028, [0.9*h, h + 0.016]]}
    - {cylinder: [0.009, 0.009, [h, h + 0.045]]}
    - {tube: [[0, 0.008, h + 0.046], [0, -0.03, h + 0.046], [0, -0.045, h + 0.039]], radius: [0.008, 0.004]}
variants:
  round: {weight: 3, parts: [{revolve: [[r, 0], [r, 0.9*h], [0.7*r, h]]}, {use: pump}]}
  wall: {weight: 2, sizes: {h: 0.18..0.27}, parts: [{box: [0.11..0.14, 0.1, [0, h]], round: 0.02}, {box: [0.08, 0.04, [-0.015, 0.06]], round: 0.008, at: [0, -0.04, 0]}]}
  square: {parts: [{box: [2*r, r*(1.3..2), [0, h]], round: 0.006}, {use: pump}]}
  bellied: {parts: [{revolve: [[0.9*r, 0], [1.25*r, 0.35*h], [0.9*r, 0.78*h], [0.013, h]], smooth: true, scale: [1, 0.65..1, 1]}, {use: pump}]}
