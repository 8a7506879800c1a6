name: puzzle cube
aliases: [rubik's cube, rubiks cube, rubik cube]
keywords: [toy, puzzle, cube, twisty, game]
description: A cube made of three layers of three by three smaller cubes.
sizes: {s: 0.055..0.06, twist: 0, u: s/3}
define:
  layer: [{parts: [{box: [1.001*u, 1.001*u, 1.001*u], corner: 0.15*u, at: [-u, 0, 0], step: [u, 0, 0], repeat: 3}], at: [0, -u, 0], step: [0, u, 0], repeat: 3}]
parts: [{box: [0.94*s, 0.94*s, [-0.48*s, u/2]]}, {use: layer, at: [0, 0, -u], step: [0, 0, u], repeat: 2}, {turn: [0, 0, twist], at: [0, 0, u], parts: [{use: layer}, {box: [0.94*s, 0.94*s, 0.9*u]}]}]
variants:
  aligned: {weight: 2}
  twisted: {sizes: {twist: 15..45}}
