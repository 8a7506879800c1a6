name: shipping container
aliases: [cargo container, freight container]
keywords: [port, freight, intermodal, steel, cargo, warehouse]
description: A long steel box with ribbed sides, corner posts and two doors at one end.
sizes: {l: 6.06, w: 2.44, h: 2.59..2.9}
parts:
  - {box: [0.16, 0.16, [0, h]], at: [l/2 - 0.08, w/2 - 0.08, 0], mirror: xy}
  - {box: [l, 0.12, 0.14], at: [0, w/2 - 0.06, 0.07], to: [0, w/2 - 0.06, h - 0.07], repeat: 2, mirror: y}
  - {box: [0.022*l, 0.05, [0.1, h - 0.1]], at: [-0.44*l, w/2 - 0.04, 0], to: [0.44*l, w/2 - 0.04, 0], repeat: 18, mirror: y}
define:
  shut: [{box: [l - 0.1, w - 0.12, [0.03, h - 0.02]]}, {cylinder: [0.05, 0.05, [0, h]], at: [l/2 - 0.02, -0.8, 0], to: [l/2 - 0.02, 0.8, 0], repeat: 4}]
variants:
  twenty foot: {weight: 3, parts: [{use: shut}]}
  forty foot: {weight: 2, sizes: {l: 12.19, h: 2.59|2.9}, parts: [{use: shut}]}
  doors open: {parts: [{box: [l - 0.1, w - 0.12, [0.03, h - 0.02]], without: [right]}, {box: [[0, w/2], 0.06, [0.1, h - 0.1]], turn: [0, 0, -20..50], at: [l/2, w/2, 0], mirror: y}]}
  ten foot: {sizes: {l: 2.99}, parts: [{use: shut}]}
