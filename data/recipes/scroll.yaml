name: scroll
aliases: [parchment scroll]
keywords: [game prop, parchment, paper, map, diploma, manuscript]
description: A sheet rolled into a tube, or partly opened between two rolls.
sizes: {w: 0.22..0.35, r: 0.018..0.03, l: 0.2..0.4}
define:
  roll: [{cylinder: [2*r, 2*r, w], wall: 0.45*r, turn: [0, 90, 0]}, {revolve: [[0.4*r, 0], [0.4*r, w/2 + 0.025], [0.75*r, w/2 + 0.04], [0, w/2 + 0.06]], turn: [0, 90, 0], mirror: x, when: rods}]
  opened: [{box: [w, l, 0.002]}, {use: roll, at: [0, l/2, r], mirror: y}]
variants:
  rolled: {parts: [{use: roll, sizes: {rods: 0}}, {ring: r, radius: 0.003, scale: [1, 1, 3], turn: [0, 90, 0]}]}
  open: {parts: [{use: opened, sizes: {rods: 0}}]}
  hanging: {parts: [{use: opened, sizes: {rods: 1}, turn: [90, 0, 0]}]}
  on a rod: {parts: [{use: roll, sizes: {rods: 1}}, {box: [w, [-0.06, 0], 0.002], at: [0, 0, -r]}]}
  curled both ways: {parts: [{box: [w, 0.002, l]}, {use: roll, sizes: {rods: 0}, at: [0, r, l/2]}, {use: roll, sizes: {rods: 0}, at: [0, -r, -l/2]}]}
