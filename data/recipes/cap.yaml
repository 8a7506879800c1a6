name: cap
keywords: [closure, cover, top, end cap, screw cap, lens cap, headwear]
description: A hollow cover that closes the end of something, or a soft peaked hat.
sizes: {r: 0.013..0.035, h: r*(0.7..1.3)}
define:
  shell: [{revolve: [[r, 0], [r, 0.9*h], [0.9*r, h], [0, h]], wall: 0.07*r}]
variants:
  peaked:
    weight: 3
    sizes: {r: 0.088..0.098, h: 0.1..0.125}
    parts:
      - {revolve: [[r, 0], [0.94*r, 0.5*h], [0.6*r, 0.88*h], [0, h]], wall: 0.003, smooth: true, scale: [1, 1.08, 1]}
      - {extrude: [[-0.92*r, -0.4*r], [-0.85*r, -1.4*r], [-0.45*r, -1.8*r], [0.45*r, -1.8*r], [0.85*r, -1.4*r], [0.92*r, -0.4*r], [0.55*r, -0.88*r], [0, -1.05*r], [-0.55*r, -0.88*r]], depth: 0.004, turn: [6, 0, 0], at: [0, 0, 0.01]}
  screw: {weight: 3, parts: [{use: shell}]}
  shallow: {weight: 2, sizes: {h: r*(0.25..0.5)}, parts: [{use: shell}]}
  tall: {sizes: {h: r*(1.6..3)}, parts: [{use: shell}]}
  domed: {parts: [{revolve: [[r, 0], [r, h/2], [0.7*r, h/2 + 0.6*r], [0, h/2 + 0.85*r]], wall: 0.08*r, smooth: true}]}
  flanged: {parts: [{use: shell}, {cylinder: [2.6*r, 2.6*r, [0, 0.12*r]], wall: 0.35*r}]}
