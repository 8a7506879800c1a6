name: notebook
aliases: [notepad]
parent: book
keywords: [stationery, writing, paper, spiral, diary, journal, sketchbook]
description: A thin pad of pages, often with a spiral along one edge.
sizes: {w: 0.13..0.21, h: 1.4*w, t: 0.007..0.016}
define:
  spiral: [{ring: 0.7*t, radius: 0.001, turn: [90, 0, 0], at: [0.002, -0.45*h, 0], to: [0.002, 0.45*h, 0], repeat: 16}]
variants:
  spiral: {weight: 2, parts: [{box: [[0, w], h, t], corner: 0.004}, {use: spiral}]}
  bound: {parts: [{box: [w, h, 1.3*t], corner: 0.008}, {box: [0.007, h + 0.002, 1.3*t + 0.002], at: [0.38*w, 0, 0]}]}
  open: {parts: [{box: [[0.003, w], h, t/2], mirror: x}, {use: spiral}]}
  pocket pad: {sizes: {h: 0.075..0.1, w: 1.6*h}, parts: [{turn: [0, 0, -90], parts: [{box: [[0, w], h, t]}, {use: spiral}]}]}
