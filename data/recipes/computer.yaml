name: computer
aliases: [pc, personal computer]
keywords: [electronics, office, desktop, all-in-one, terminal]
description: A case, a screen and a keyboard, apart or built into one.
sizes: {w: 0.48..0.62, h: 0.58*w, case: 0.36..0.48}
define:
  tower: [{box: [0.44*case, case, [0, case]], round: 0.008}]
  screen: [{box: [w, 0.03, [0.11, 0.11 + h]], round: 0.006}, {revolve: [[0.1, 0], [0.025, 0.02], [0.025, 0.25]], at: [0, 0.035, 0]}]
  keys: [{box: [0.44, 0.14, [0, 0.02]], at: [0, -0.27, 0]}, {ellipsoid: [0.06, 0.11, [0, 0.035]], at: [0.29, -0.28, 0]}]
variants:
  desktop set: {weight: 2, parts: [{use: tower, at: [w/2 + 0.15, 0.03, 0]}, {use: screen}, {use: keys}]}
  tower: {weight: 2, parts: [{use: tower}]}
  all in one: {parts: [{use: screen}, {use: keys}]}
  vintage:
    parts:
      - {box: [0.46, 0.38, [0, 0.12]], round: 0.006, at: [0, 0.03, 0]}
      - {box: [0.36, 0.31, [0, 0.34]], round: 0.02, taper: 0.7, turn: [-90, 0, 0], at: [0, -0.14, 0.28]}
      - {use: keys}
  portable: {parts: [{box: [0.34, [-0.23, 0], [0, 0.018]], corner: 0.01}, {box: [0.34, 0.008, [0, 0.23]], turn: [-(8..28), 0, 0], at: [0, 0, 0.015]}]}
