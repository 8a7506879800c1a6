name: rasp
keywords: [tool, file, woodworking, metalwork, smoothing, shaping, hand file, metal file]
description: A long, rough steel bar on a short handle.
sizes: {l: 0.15..0.28, w: 0.018..0.028}
parts: [{revolve: [[0.008, -0.11], [0.016, -0.09], [0.013, -0.04], [0.009, -0.02], [0.01, 0]]}, {cylinder: [0.009, 0.005, [0, 0.03]]}]
variants:
  flat: {weight: 2, parts: [{box: [w, 0.005, [0.02, l]], taper: [0.75..1, 1]}]}
  half round: {parts: [{cylinder: [w, 0.008, [0.02, l]], taper: 0.55}]}
  round: {parts: [{cylinder: [0.011, 0.011, [0, l]], taper: 0.5}]}
