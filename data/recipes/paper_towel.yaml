name: paper towel
aliases: [kitchen roll, paper towel roll, kitchen paper]
parent: roll
keywords: [kitchen, paper, cleaning, household, wipe]
description: A tall roll of paper on a hollow core.
sizes: {r: 0.05..0.075, l: 0.22..0.28}
define:
  wound: [{cylinder: [2*r, 2*r, [0, l]], wall: r - 0.021}]
variants:
  upright: {weight: 3, parts: [{use: wound}]}
  on a post: {weight: 2, parts: [{use: wound}, {revolve: [[0.08, -0.012], [0.08, 0], [0.008, 0], [0.008, l + 0.03], [0.015, l + 0.045]]}]}
  hanging: {parts: [{use: wound, turn: [0, 90, 0]}, {box: [[0, l], 0.001, [-(0.08..0.2), 0]], at: [0, -r, 0]}]}
  loose end: {parts: [{use: wound}, {box: [[0, 0.08..0.15], 0.001, [0, l]], at: [0, -r, 0]}]}
