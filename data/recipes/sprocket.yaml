name: sprocket
aliases: [chainwheel]
parent: gear
keywords: [machine part, chain, bicycle, chainring, teeth, drive]
description: A thin wheel with short, pointed teeth that engage a chain.
sizes: {r: 0.03..0.11, teeth: round(12..22), t: 0.07*r, m: 3.14*r/teeth}
parts: [{extrude: [[0.95*r, -0.8*m], [r + 0.3*m, -0.45*m], [r + m, -0.12*m], [r + m, 0.12*m], [r + 0.3*m, 0.45*m], [0.95*r, 0.8*m]], depth: t, around: teeth}]
variants:
  hubbed: {weight: 2, parts: [{cylinder: [2*r, 2*r, t], wall: 0.75*r}, {cylinder: [r, r, [0, 0.5*r]], wall: 0.25*r}]}
  chainring: {sizes: {teeth: round(30..42), t: 0.003}, parts: [{cylinder: [2*r, 2*r, t], wall: 0.18*r}, {box: [[0.2*r, 0.9*r], 0.2*r, t], around: 4|5}, {cylinder: [0.6*r, 0.6*r, 2*t], wall: 0.15*r}]}
  plate: {parts: [{cylinder: [2*r, 2*r, t], wall: r*(0.4..0.7)}]}
  drilled: {sizes: {teeth: 28}, parts: [{cylinder: [2*r, 2*r, t], wall: 0.72*r}, {cylinder: [0.35*r, 0.35*r, 3*t], at: [0.62*r, 0, 0], around: 6, cut: true}]}
