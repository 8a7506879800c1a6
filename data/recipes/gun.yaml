name: gun
aliases: [firearm]
keywords: [weapon, blaster, submachine gun, machine gun, ray gun, shooting]
description: A barrel over a grip and a trigger, with or without a stock and a magazine.
sizes: {l: 0.18..0.22, t: 0.03, h: 0.038, barrel: 0.005, butt: 0.25}
define:
  stock: [{extrude: [[-butt, h/2], [0, h/2], [0, -0.3*h], [-butt, -0.1]], plane: xz, depth: 0.035}]
  magazine: [{box: [0.035..0.065, 0.025, [-0.19, 0]], turn: [0, -(0..14), 0], at: [0.16, 0, 0]}]
parts:
  - {box: [[0, l], t, h], round: 0.006}
  - {tube: [[0, 0, 0.006], [l + barrel, 0, 0.006]], radius: 0.01}
  - {box: [0.047, 0.03, [-0.09 - h/2, 0]], round: 0.009, turn: [0, 12..22, 0], at: [0.04, 0, 0]}
  - {ring: 0.018, radius: 0.003, scale: [1.3, 1, 2], turn: [90, 0, 0], at: [0.075, 0, -0.012 - h/2]}
variants:
  handgun: {weight: 2}
  long gun: {weight: 2, sizes: {l: 0.42..0.5, t: 0.045, h: 0.065, barrel: 0.15..0.3}, parts: [{use: stock}, {use: magazine}, {box: [0.14, 0.025, [0, 0.075]], at: [0.13, 0, 0], chance: 0.6}]}
  submachine: {sizes: {l: 0.27..0.34, t: 0.045, h: 0.06, barrel: 0.04..0.09, butt: 0.2}, parts: [{use: magazine}, {use: stock, chance: 0.5}]}
  blaster: {sizes: {barrel: 0.06}, parts: [{ellipsoid: [[-0.02, 0.17], 0.07, 0.08], at: [0, 0, 0.012]}, {cylinder: [0.055, 0.055, 0.008], turn: [0, 90, 0], at: [0.18, 0, 0.006], step: [0.025, 0, 0], repeat: 3}]}
  machine gun: {sizes: {l: 0.55, t: 0.06, h: 0.09, barrel: 0.3}, parts: [{use: stock}, {box: [0.11, 0.13, [-0.17, 0]], at: [0.2, 0, 0]}, {tube: [[0.6, 0, 0], [0.64, 0.12, -0.24]], radius: 0.008, mirror: y}]}
