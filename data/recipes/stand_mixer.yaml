name: stand mixer
aliases: [food mixer, kitchen mixer]
keywords: [appliance, kitchen, baking, dough, mixer, bowl]
description: A motor head on a column, reaching over a bowl on the same foot.
sizes: {l: 0.32..0.37, h: 0.33..0.38, r: 0.1..0.115, tilt: 0, square: 0.3}
parts:
  - {box: [l, 0.2, [0, 0.03]], corner: 0.08}
  - {cylinder: [0.12, 0.13, [0.02, h - 0.1]], taper: 0.8, square: square, at: [0.33*l, 0, 0]}
  - {revolve: [[0, 0.03], [0.55*r, 0.035], [0.92*r, 0.1], [r, 0.19]], wall: 0.003, smooth: true, at: [-0.2*l, 0, 0]}
  - turn: [0, tilt, 0]
    at: [0.33*l, 0, h - 0.07]
    parts:
      - {ellipsoid: [[-0.8*l, 0.2*l], 0.14, 0.13], square: square}
      - {revolve: [[0.01, -0.22], [0.045, -0.16], [0.008, -0.11], [0.035, -0.08], [0.04, 0]], at: [-0.53*l, 0, 0]}
variants:
  rounded: {weight: 3}
  boxy: {sizes: {square: 0.75}}
  head raised: {sizes: {tilt: 30..45}}
  with a bowl handle: {parts: [{ring: 0.04, radius: 0.007, turn: [0, 90, 0], at: [-0.2*l, -r - 0.01, 0.13]}]}
