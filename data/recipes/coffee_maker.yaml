name: coffee maker
aliases: [coffee machine]
keywords: [appliance, kitchen, coffee, brewer, filter, drip, capsule]
description: A tower whose head overhangs a jug or a cup stand.
sizes: {w: 0.18..0.23, d: 0.22..0.28, h: 0.3..0.37, head: 0.68}
parts:
  - {box: [w, d, [0, 0.035]], corner: 0.25*w}
  - {box: [w, [0.12*d, d/2], [0, h]], corner: 0.02}
  - {box: [w, 0.94*d, [head*h, h]], corner: 0.3*w, round: 0.012, at: [0, 0.03*d, 0]}
define:
  spout: [{cylinder: [0.05, 0.04, [head*h - 0.035, head*h]], at: [0, -0.27*d, 0]}]
variants:
  drip:
    weight: 4
    parts:
      - {revolve: [[0.06, 0.035], [0.075, 0.08], [0.052, 0.17], [0.056, 0.19]], at: [0, -0.2*d, 0]}
      - {tube: [[0.05, 0, 0.175], [0.11, 0, 0.17], [0.115, 0, 0.075]], radius: 0.009, turn: [0, 0, -90..-20], at: [0, -0.2*d, 0]}
  capsule: {weight: 2, sizes: {w: 0.11..0.16, d: 0.3..0.36, h: 0.23..0.28}, parts: [{use: spout}, {box: [w, [-0.15*d, 0.2*d], [0, h]]}]}
  single serve: {weight: 2, sizes: {d: 0.28..0.33, head: 0.6}, parts: [{use: spout}, {box: [0.08, 0.6*d, [0, 0.85*h]], round: 0.02, at: [-w/2 - 0.02, 0.15*d, 0]}]}
  bean to cup: {sizes: {w: 0.24..0.3, d: 0.38..0.44, head: 0.55}, parts: [{box: [w, [-0.25*d, d/2], [0, h]]}, {use: spout, at: [0, -0.04, 0]}]}
