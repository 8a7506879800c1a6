name: tongs
aliases: [kitchen tongs]
keywords: [utensil, kitchen, barbecue, serving, salad, gripping]
description: Two long arms joined at one end, with gripping paddles at the other.
sizes: {l: 0.23..0.33, gap: l*(0.1..0.18), tip: 0.035}
parts:
  - {tube: [[0, 0.008, 0], [-0.8*l, gap, 0]], radius: 0.01, flatten: [1, 0.35, 1], mirror: y}
  - {ellipsoid: [0.28*l, 0.007, tip], at: [-0.88*l, gap, 0], mirror: y}
  - {cylinder: [0.024, 0.024, 0.02]}
variants:
  kitchen: {weight: 3, parts: [{ring: 0.01, radius: 0.002, at: [0.02, 0, 0]}]}
  barbecue: {sizes: {l: 0.38..0.46, gap: 0.045}}
  closed: {sizes: {gap: 0.012}}
  serving: {sizes: {l: 0.15..0.22, tip: 0.045}}
