name: rubber stamp
aliases: [hand stamp]
keywords: [stationery, office, ink, seal, wax seal, stamp]
description: A flat block or disc under a turned handle.
sizes: {w: 0.035..0.07, h: 0.06..0.085}
define:
  handle: [{revolve: [[0.012, 0.012], [0.006, 0.4*h], [0.009, 0.62*h], [0.016, 0.85*h], [0, h]], smooth: true}]
variants:
  oblong: {weight: 2, parts: [{box: [w, w*(0.4..0.7), [0, 0.016]]}, {use: handle}]}
  round: {parts: [{cylinder: [0.7*w, 0.7*w, [0, 0.014]]}, {use: handle}]}
  self inking: {parts: [{box: [w, 0.028, [0, 0.5*h]]}, {box: [w + 0.006, 0.034, [0.4*h, h]], round: 0.01}]}
