name: pickaxe
aliases: [pickax]
keywords: [tool, mining, digging, pick, mattock, ice axe]
description: A long haft with a curved, pointed head that reaches to both sides.
sizes: {l: 0.7..0.92, reach: 0.22..0.32, drop: 0.03..0.1, r: 0.018..0.026}
define:
  point: [{tube: [[0, 0, 0], [0.55*reach, 0, -0.28*drop], [reach, 0, -drop]], radius: [r, 0.75*r, 0.003], square: 0.8, smooth: true}]
parts:
  - {tube: [[0, 0, -l], [0, 0, 0.04]], radius: [0.019, 0.019, 0.025], flatten: [1, 0.8, 1]}
  - {cylinder: [0.075, 0.058, 0.065]}
  - {use: point}
variants:
  two points: {weight: 2, parts: [{use: point, turn: [0, 0, 180]}]}
  mattock: {parts: [{box: [0.03, 0.045, [0, 0.85*reach]], taper: [0.15, 2], turn: [0, -100, 0]}]}
  crescent: {sizes: {drop: 0.11..0.17, r: 0.03, l: 0.6..0.75}, parts: [{use: point, turn: [0, 0, 180]}]}
  miner: {sizes: {l: 0.45..0.6, reach: 0.18..0.24}, parts: [{box: [[-0.08, 0], 0.04, 0.04]}]}
