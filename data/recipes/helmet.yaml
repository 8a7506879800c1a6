name: helmet
keywords: [headwear, protection, armour, crash helmet, bicycle helmet, motorcycle helmet, viking helmet, knight helmet]
description: A thick, rounded shell that covers the head, open underneath.
sizes:
  r: 0.105..0.13
  h: r*(1.05..1.25)
  long: 1.12..1.25
define:
  dome:
    - {revolve: [[r, 0], [0.93*r, 0.45*h], [0.6*r, 0.85*h], [0, h]], wall: 0.006..0.02, smooth: true, scale: [1, long, 1]}
  deep:
    - {revolve: [[0.82*r, -0.9*r], [r, -0.2*r], [0.93*r, 0.45*r], [0.55*r, 0.92*r], [0, 1.05*r]], wall: 0.02, smooth: true, scale: [1, long, 1]}
variants:
  hard hat:
    weight: 2
    parts:
      - {use: dome}
      - {extrude: [[-r, -0.03], [-0.7*r, -long*r - 0.02], [0, -long*r - 0.05], [0.7*r, -long*r - 0.02], [r, -0.03], [0.65*r, -0.72*long*r], [0, -0.97*long*r], [-0.65*r, -0.72*long*r]], depth: 0.005}
      - {ring: 1.03*r, radius: 0.007, scale: [1, long, 1]}
      - {ring: r, radius: 0.008, sweep: 180, scale: [long, h/r, 2.5], turn: [90, 0, 90]}
  full face:
    weight: 2
    parts:
      - {use: deep}
      - {box: [1.7*r, [-2*r, -0.45*r], [-0.3*r, 0.35*r]], round: 0.02, cut: true, chance: 0.7}
      - {ring: 0.75*r, radius: 0.025, sweep: 180, scale: [1, 1.4, 1.2], turn: [0, 0, 180], at: [0, -0.25*r, -0.65*r]}
  open face:
    parts: [{use: deep}, {box: [1.6*r, [-2*r, -0.2*r], [-2*r, 0.35*r]], round: 0.03, cut: true}]
  cycling:
    sizes: {h: r*(0.85..1), long: 1.25..1.45}
    parts:
      - {use: dome}
      - {box: [0.016, 0.06, 0.4], at: [-0.5*r, 0.45*r, 0], to: [0.5*r, 0.45*r, 0], repeat: 4, mirror: y, cut: true}
      - {tube: [[-0.92*r, 0, 0.01], [-0.4*r, -0.02, -0.11], [0.4*r, -0.02, -0.11], [0.92*r, 0, 0.01]], radius: 0.004, smooth: true, chance: 0.5}
  great helm:
    parts:
      - {revolve: [[r, -0.15], [r, 0.03], [0.75*r, 0.13], [0, 0.14..0.19]], wall: 0.004, scale: [1, long, 1]}
      - {box: [1.5*r, [-0.3, -0.05], 0.02], cut: true}
  horned:
    parts:
      - {use: dome}
      - {box: [0.025, 0.006, [-0.07, 0.02]], at: [0, -long*r, 0]}
      - {tube: [[0.8*r, 0, 0.06], [r + 0.07, 0, 0.1], [r + 0.08, 0, 0.18..0.26]], radius: [0.03, 0.022, 0.002], smooth: true, mirror: x}
  crested:
    parts:
      - {use: deep}
      - {box: [0.04, [-0.3, -0.05], [-0.3, 0]], cut: true}
      - {box: [0.13, [-0.3, -0.05], 0.03], cut: true}
      - {ring: 1.15*r, radius: 0.04, sweep: 150, scale: [long, 1, 0.35], turn: [90, 0, 90]}
  combat:
    parts: [{revolve: [[1.15*r, -0.02], [r, 0.015], [0.9*r, 0.55*h], [0.55*r, 0.9*h], [0, h]], wall: 0.006, smooth: true, scale: [1, long, 1]}]
