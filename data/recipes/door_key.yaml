name: door key
aliases: [house key, latchkey]
parent: key
keywords: [lock, door, home, security, yale key]
description: A flat or ringed bow with a narrow shaft, cut to fit a door lock.
sizes:
  bow: 0.022..0.028
  l: 0.028..0.04
variants:
  cylinder lock:
    weight: 3
    parts:
      - {cylinder: [[-bow, 0], bow, 0.0022], square: 0|0|0.6}
      - {cylinder: [0.005, 0.005, 0.01], at: [-0.78*bow, 0, 0], cut: true}
      - extrude: [[-0.003, -0.0045], [l - 0.003, -0.0045], [l, -0.001], [0.85*l, 0.001..0.004], [0.73*l, 0], [0.6*l, 0.002..0.004], [0.48*l, -0.001..0.002], [0.35*l, 0.004], [0.25*l, 0.001], [0.15*l, 0.005], [-0.003, 0.005]]
        depth: 0.002
  lever lock:
    weight: 2
    sizes: {l: 0.045..0.075}
    parts:
      - {ring: bow/2, radius: 0.0025, scale: [0.75..1, 1, 1], at: [-0.4*bow, 0, 0]}
      - {tube: [[0, 0, 0], [l, 0, 0]], radius: 0.0028, ends: round}
      - {box: [0.004, [0, 0.008..0.014], 0.0025], at: [l - 0.006, 0, 0], step: [-0.004, 0, 0], repeat: 3, vary: true}
  square bow: {parts: [{box: [[-0.8*bow, 0], bow, 0.003], corner: 0.004}, {box: [0.004, 0.01, 0.01], at: [-0.6*bow, 0, 0], cut: true}, {box: [[0, l], 0.008, 0.0025]}]}
