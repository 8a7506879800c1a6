name: perfume bottle
aliases: [scent bottle, cologne bottle]
parent: bottle
keywords: [perfume, fragrance, cosmetics, toiletry, aftershave, glass]
description: A small, squat glass flask with a large stopper or cap.
sizes: {w: 0.05..0.08, h: w*(0.95..1.4)}
parts:
  - {cylinder: [0.016, 0.016, [0.8*h, h + 0.012]]}
  - at: [0, 0, h + 0.006]
    one_of: [{cylinder: [0.026, 0.026, [0, 0.028]]}, {box: [0.034, 0.022, [0, 0.022]], round: 0.003}, {ellipsoid: [0.03, 0.03, [0, 0.032]]}]
variants:
  square: {weight: 3, parts: [{box: [w, w*(0.35..0.55), [0, h]], round: 0.005}]}
  round: {sizes: {h: 0.9*w}, parts: [{ellipsoid: [w, w*(0.45..1), [0, h]]}, {cylinder: [0.5*w, 0.3*w, [0, 0.01]]}]}
  column: {sizes: {w: 0.035..0.045, h: 0.08..0.12}, parts: [{cylinder: [w, w, [0, h]]}]}
  teardrop: {parts: [{revolve: [[0.3*w, 0], [w/2, 0.25*h], [0.3*w, 0.65*h], [0.008, h]], smooth: true}]}
