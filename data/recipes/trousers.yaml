name: trousers
aliases: [pants]
keywords: [clothing, jeans, legs, shorts, slacks, leggings]
description: Two long tubes joined at the hips under an open waist.
sizes: {w: 0.34..0.42, l: 0.95..1.08, ankle: 0.06..0.08, stance: 0.11..0.19, d: 1}
parts:
  - scale: [1, d, 1]
    parts:
      - {cylinder: [1.06*w, 0.62*w, [-0.2, 0]], taper: 0.86, square: 0.2, open: true}
      - {tube: [[0.25*w, 0, -0.17], [0.13*w + stance/2, -0.01, -0.1 - 0.45*l], [stance, 0, -l]], radius: [0.29*w, 0.12*w + ankle/2, ankle], ends: open, mirror: x}
variants:
  straight: {weight: 2}
  shorts: {sizes: {l: 0.42..0.56, ankle: 0.105, stance: 0.13}}
  slim: {sizes: {ankle: 0.042..0.05}}
  flat: {sizes: {d: 0.2, ankle: 0.09}}
  wide: {sizes: {ankle: 0.1..0.12, stance: 0.16}}
