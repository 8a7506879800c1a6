name: basket
keywords: [container, wicker, woven, storage, picnic, hamper, bread basket]
description: An open, woven or slatted container, usually with a hoop or side handles.
sizes:
  r: 0.13..0.22
  h: r*(0.7..1.2)
  long: 1..1.5
  square: 0
define:
  weave:
    - {revolve: [[0, 0], [0.72*r, 0], [0.92*r, 0.45*h], [r, 0.92*h], [1.04*r, h]], wall: 0.008, square: square, scale: [long, 1, 1]}
  hoop:
    - {ring: r, radius: 0.009, sweep: 180, scale: [1, 1..1.4, 1], turn: [90, 0, 90], at: [0, 0, 0.95*h]}
  ears:
    - {ring: 0.05, radius: 0.007, sweep: 180, turn: [90, 0, 90], at: [long*r, 0, h], mirror: x}
variants:
  hooped:
    weight: 3
    parts: [{use: weave}, {use: hoop}]
  storage:
    weight: 2
    sizes: {square: 0.6..0.9, h: r*(1.1..1.6), long: 1..1.3}
    parts: [{use: weave}, {use: ears}]
  laundry:
    sizes: {r: 0.2..0.26, h: r*(1.4..2.4), long: 1..1.2}
    parts: [{use: weave}, {use: ears}]
  shopping:
    sizes: {r: 0.14..0.17, h: 0.2..0.25, long: 1.4}
    parts:
      - {box: [1.7*r*long, 1.7*r, 0.005]}
      - {box: [2*r*long*(0.85 + 0.15*f), 2*r*(0.85 + 0.15*f), 0.022], without: [top, bottom], at: [0, 0, 0.01], to: [0, 0, h], repeat: 5}
      - {tube: [[0, 0.85*r, 0], [0, r, h]], radius: 0.006, at: [-0.8*r*long, 0, 0], to: [0.8*r*long, 0, 0], repeat: 5, mirror: y}
      - {tube: [[0.08, -r, h], [0.01, -0.8*r, h + 0.17], [0.01, 0.8*r, h + 0.17], [0.08, r, h]], radius: 0.006, mirror: x}
  shallow:
    weight: 2
    sizes: {r: 0.1..0.18, h: r*(0.4..0.65), square: 0|0|0.7}
    parts: [{use: weave}]
  picnic:
    sizes: {r: 0.14..0.17, h: r*(1.2..1.5), long: 1.3..1.5, square: 0.7}
    parts: [{use: weave}, {use: hoop}, {cylinder: [2.15*r*long, 2.15*r, [h, h + 0.015]], square: 0.7}]
