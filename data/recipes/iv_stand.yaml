name: iv stand
aliases: [drip stand, iv pole]
keywords: [medical, hospital, infusion, drip, ward]
description: A thin pole on a wheeled star base, with hooks and a drip bag at the top.
sizes: {h: 1.7..2.1, foot: 0.24..0.32}
parts:
  - {tube: [[0, 0, 0.08], [0, 0, h]], radius: [0.016, 0.014, 0.009]}
  - {parts: [{tube: [[0, 0, 0.11], [foot, 0, 0.07]], radius: 0.014, square: 1}, {ellipsoid: [0.055, 0.04, 0.06], at: [foot, 0, 0.03]}], around: 4|5|5}
  - {tube: [[0, 0, h - 0.02], [0.1, 0, h - 0.04], [0.13, 0, h]], radius: 0.005, around: 2|4}
define:
  bag: [{box: [0.11, 0.04, [h - 0.27, h - 0.04]], round: 0.018, at: [0.1, 0, 0]}, {tube: [[0.1, 0, h - 0.25], [0.12, 0, h - 0.7], [0.06, -0.05, h - 1]], radius: 0.004, smooth: true}]
variants:
  one bag: {weight: 2, parts: [{use: bag}]}
  bare: {}
  with pump: {parts: [{use: bag, mirror: x}, {box: [0.16, 0.14, 0.22], round: 0.02, at: [0, -0.06, 0.6*h]}]}
