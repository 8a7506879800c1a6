name: horseshoe
keywords: [horse, farrier, iron, luck, farm, hoof]
description: A flat iron band bent into an open U.
sizes: {r: 0.055..0.07, w: r*(0.28..0.38), long: 1..1.2, heel: 0.5..0.72}
parts:
  - {tube: [[heel*r, r*long, 0], [0.98*r, 0.1*r, 0], [0.72*r, -0.62*r, 0], [0, -0.92*r, 0], [-0.72*r, -0.62*r, 0], [-0.98*r, 0.1*r, 0], [-heel*r, r*long, 0]], radius: [0.4*w, w/2, w/2, w/2, 0.4*w], square: 1, flatten: [1, 1, 0.4], smooth: true}
variants:
  plain: {weight: 2}
  calked: {parts: [{box: [1.1*w, 0.6*w, [0, 0.7*w]], at: [heel*r, r*long, 0], mirror: x}]}
  open: {sizes: {heel: 0.8..0.9, long: 1.25}}
