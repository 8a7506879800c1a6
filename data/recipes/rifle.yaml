name: rifle
parent: gun
keywords: [weapon, firearm, assault rifle, sniper rifle, carbine, musket]
description: A long barrel on a shoulder stock, often with a magazine and a sight.
sizes: {barrel: 0.42..0.55, butt: 0.28..0.33}
define:
  wooden: [{extrude: [[-butt, 0], [-0.1, -0.005], [0, 0.015], [0.42, 0.01], [0.42, -0.02], [0, -0.04], [-0.09, -0.065], [-butt, -0.125]], plane: xz, depth: 0.04}]
  military:
    - {box: [[-0.06, 0.4], 0.045, [-0.03, 0.035]], round: 0.008}
    - {extrude: [[-butt, 0.025], [-0.05, 0.025], [-0.05, -0.015], [-butt, -0.095]], plane: xz, depth: 0.036}
    - {box: [0.042, 0.03, [-0.13, 0]], round: 0.008, turn: [0, 22, 0], at: [-0.01, 0, 0]}
  scope: [{revolve: [[0.021, -0.04], [0.014, 0.03], [0.014, 0.17], [0.027, 0.26]], turn: [0, 90, 0], at: [0, 0, 0.072]}, {box: [0.02, 0.018, [0, 0.07]], at: [0.04, 0, 0], step: [0.11, 0, 0], repeat: 2}]
parts: [{tube: [[0, 0, 0.016], [0.18 + barrel, 0, 0.016]], radius: [0.015, 0.009]}, {ring: 0.02, radius: 0.004, scale: [1.4, 1, 1], turn: [90, 0, 0], at: [0.03, 0, -0.048]}]
variants:
  assault: {weight: 2, sizes: {barrel: 0.36..0.44}, parts: [{use: military}, {tube: [[0.12, 0, 0], [0.13, 0, -0.1], [0.14 + (0..0.05), 0, -0.19]], radius: 0.032, square: 1, flatten: [1, 0.4, 1], smooth: true}, {box: [0.015, 0.01, [0, 0.075]], at: [0.48, 0, 0]}, {box: [0.12, 0.02, [0, 0.07]], at: [0.06, 0, 0], chance: 0.6}]}
  hunting: {parts: [{use: wooden}, {use: scope}]}
  bolt action: {sizes: {barrel: 0.55..0.75}, parts: [{use: wooden}]}
  sniper: {sizes: {barrel: 0.62..0.78}, parts: [{use: military}, {use: scope}, {box: [0.08, 0.03, [-0.1, 0]], at: [0.13, 0, 0]}, {tube: [[0.39, 0, -0.02], [0.43, 0.09, -0.19]], radius: 0.007, mirror: y}]}
  carbine: {sizes: {barrel: 0.28, butt: 0.24}, parts: [{use: military}, {box: [0.055, 0.025, [-0.17, 0]], at: [0.12, 0, 0]}]}
