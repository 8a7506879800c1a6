name: bottle opener
keywords: [utensil, bar, beer, opener, cap lifter]
description: A flat metal loop at the end of a handle.
sizes: {l: 0.07..0.11, r: 0.016..0.02}
variants:
  handled: {weight: 2, parts: [{ring: r, radius: 0.004, scale: [0.9, 1, 0.5], at: [-r, 0, 0]}, {tube: [[0, 0, 0], [l, 0, 0]], radius: [0.006, 0.011], flatten: [1, 1, 0.7], ends: round}]}
  blade: {parts: [{box: [0.18, 0.04, 0.002], corner: 0.018}, {cylinder: [0.022, 0.028, 0.02], at: [0.066, 0, 0], mirror: x, cut: true}]}
  wire: {parts: [{tube: [[-0.03, 0, 0], [-0.027, r, 0], [0, 0.007, 0], [0.6*l, 0.007, 0], [0.68*l, 0, 0]], radius: 0.0025, mirror: y}]}
