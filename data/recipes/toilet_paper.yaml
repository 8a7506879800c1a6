name: toilet paper
aliases: [toilet roll, toilet paper roll, loo roll, toilet tissue]
parent: roll
keywords: [bathroom, paper, hygiene, household, tissue]
description: A short roll of paper on a hollow core.
sizes: {r: 0.05..0.065, l: 0.095..0.11}
define:
  wound: [{cylinder: [2*r, 2*r, l], wall: r - 0.021}]
variants:
  upright: {weight: 3, parts: [{use: wound}]}
  hanging: {weight: 3, parts: [{use: wound, turn: [0, 90, 0]}, {box: [l, 0.001, [-(0.07..0.16), 0]], at: [0, -r, 0]}]}
  on its side: {weight: 2, parts: [{use: wound, turn: [0, 90, 0]}]}
  half used: {sizes: {r: 0.032..0.042}, parts: [{use: wound}]}
  stacked: {parts: [{use: wound, repeat: 2, step: [0.008, 0, l]}]}
