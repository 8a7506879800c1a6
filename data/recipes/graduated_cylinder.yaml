name: graduated cylinder
aliases: [measuring cylinder]
keywords: [laboratory, chemistry, glassware, volume, science]
description: A tall, narrow glass tube on a flat foot.
sizes: {r: 0.01..0.028, h: r*(11..16)}
parts: [{revolve: [[r, 0], [r, 0.98*h], [1.15*r, h]], wall: 0.0015}]
variants:
  hexagonal foot: {parts: [{extrude: [[0.577, 0], [0.289, 0.5], [-0.289, 0.5], [-0.577, 0], [-0.289, -0.5], [0.289, -0.5]], depth: 0.08, scale: 4.5*r}]}
  round foot: {parts: [{cylinder: [4.4*r, 4.4*r, 0.4*r], taper: 0.85}]}
