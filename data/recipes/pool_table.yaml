name: pool table
aliases: [billiard table, billiards table]
parent: table
keywords: [game, pub, billiards, snooker, pockets, cue, snooker table]
description: A deep, heavy table with a raised rim and six pockets.
sizes: {l: 2.1..2.8, w: 0.56*l, h: 0.78..0.82, deep: 0.2..0.28, leg: 0.13..0.2}
parts:
  - {box: [l, w, [h - deep, h]], corner: 0.06}
  - {box: [l - 0.26, w - 0.26, [h - 0.045, h + 0.1]], cut: true}
  - {cylinder: [0.13, 0.13, [h - 0.12, h + 0.1]], at: [0.13 - l/2, w/2 - 0.12, 0], to: [l/2 - 0.13, w/2 - 0.12, 0], repeat: 3, mirror: y, cut: true}
variants:
  square legs: {parts: [{box: [leg, leg, [0, h - deep]], taper: 1.3, at: [l/2 - 0.25, w/2 - 0.2, 0], mirror: xy}]}
  turned legs: {parts: [{revolve: [[0.07, 0], [0.05, 0.1], [0.11, 0.4], [0.08, h - deep]], smooth: true, at: [l/2 - 0.25, w/2 - 0.2, 0], mirror: xy}]}
  pedestals: {sizes: {deep: 0.33}, parts: [{box: [0.25, 0.75*w, [0, h - deep]], at: [0.3*l, 0, 0], mirror: x}]}
  snooker: {sizes: {l: 3.3..3.85, w: 0.53*l}, parts: [{cylinder: [0.2, 0.2, [0, h - deep]], at: [0.2 - l/2, w/2 - 0.2, 0], to: [l/2 - 0.2, w/2 - 0.2, 0], repeat: 4, mirror: y}]}
