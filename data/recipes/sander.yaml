name: sander
keywords: [power tool, woodworking, sanding, orbital sander, belt sander]
description: A motor with a grip on a flat sanding pad or belt.
sizes: {d: 0.115..0.15, h: 0.11..0.15}
define:
  motor: [{revolve: [[0.42*d, 0.015], [0.3*d, 0.4*h], [0.24*d, 0.7*h], [0.34*d, 0.88*h], [0.2*d, h]]}, {tube: [[0, 0, 0.04], [0, 0.15, 0.04]], radius: [0.012, 0.015, 0.025], chance: 0.7}]
variants:
  orbital: {weight: 2, parts: [{cylinder: [d, d, [0, 0.018]]}, {use: motor}]}
  sheet: {parts: [{box: [0.095, 0.21, [0, 0.025]]}, {use: motor, at: [0, -0.03, 0]}, {tube: [[0, -0.04, 0.9*h], [0, 0.1, 0.9*h], [0, 0.11, 0.02]], radius: 0.018}]}
  belt: {parts: [{box: [0.09, 0.26, [0, 0.06]], round: 0.025}, {box: [0.12, 0.13, [0.04, 0.13]], round: 0.025}, {tube: [[0, -0.13, 0.12], [0, 0, 0.15], [0, 0.15, 0.14], [0, 0.14, 0.05]], radius: 0.018, ends: round}]}
  palm: {parts: [{box: [0.11, 0.11, [0, 0.022]]}, {use: motor}]}
