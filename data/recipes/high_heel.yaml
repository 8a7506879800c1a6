name: high heel
aliases: [high heeled shoe]
parent: shoe
keywords: [footwear, fashion, pump, court shoe, stiletto, wedge, stiletto heel]
description: A steeply arched shoe with a pointed toe and a tall heel.
sizes: {l: 0.2..0.24, w: 0.075..0.085, heel: 0.07..0.12, tip: 0.009}
define:
  shoe:
    - {extrude: [[-0.3*l, 0], [-0.13*l, 0], [0.2*l, 0.85*heel], [0.42*l, heel], [0.42*l, heel + 0.01], [0.17*l, 0.85*heel + 0.008], [-0.15*l, 0.008], [-0.3*l, 0.008]], plane: yz, depth: 0.68*w}
    - {revolve: [[1, 0], [0.85, 0.55], [0, 1]], smooth: true, scale: [w/2, 0.25*l, 0.035], at: [0, -0.3*l, 0]}
    - {extrude: [[-0.25*l, 0.005], [-0.13*l, 0.005], [0.2*l, 0.85*heel], [0.36*l, heel], [0.36*l, heel + 0.055], [0.12*l, 0.85*heel + 0.015], [-0.15*l, 0.03]], plane: yz, depth: 0.003, at: [0.35*w, 0, 0], mirror: x}
    - {ring: 0.35*w, radius: 0.002, sweep: 180, scale: [1, 1, 15], at: [0, 0.36*l, heel + 0.028]}
    - {revolve: [[tip/2, 0], [tip/2 + 0.003, 0.65*heel], [0.026, heel + 0.003]], at: [0, 0.38*l, 0]}
variants:
  stiletto: {weight: 2, parts: [{use: shoe}]}
  block heel: {sizes: {tip: 0.035, heel: 0.05..0.09}, parts: [{use: shoe}]}
  platform: {parts: [{use: shoe}, {cylinder: [w, l/2, [-0.03, 0]], at: [0, -0.3*l, 0]}, {cylinder: [tip, tip, [-0.03, 0]], at: [0, 0.38*l, 0]}]}
  pair: {parts: [{use: shoe, at: [0.65*w, 0, 0], mirror: x}]}
