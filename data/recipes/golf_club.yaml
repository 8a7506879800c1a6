name: golf club
keywords: [sport, golf, driver, iron, putter, wedge]
description: A long, thin shaft with a grip at the top and a small head set to one side.
sizes: {l: 0.9..0.98, lie: 15..28}
parts: [{revolve: [[0.007, 0], [0.006, 0.06], [0.0045, 0.065], [0.007, l - 0.27], [0.01, l - 0.26], [0.013, l]], turn: [0, -lie, 0]}]
variants:
  iron: {weight: 2, parts: [{extrude: [[-0.005, -0.005], [0.07, -0.008], [0.088, 0.015], [0.078, 0.048], [0.005, 0.02]], plane: xz, depth: 0.012, turn: [-(15..40), 0, 0]}]}
  driver: {weight: 2, sizes: {l: 1.05..1.15}, parts: [{ellipsoid: [0.12, 0.1, 0.058], square: 0.25, at: [0.05, 0.025, 0]}]}
  putter: {sizes: {l: 0.84..0.89, lie: 12}, parts: [{box: [[-0.015, 0.1], 0.028..0.06, 0.024], round: 0.005}]}
