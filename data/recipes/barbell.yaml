name: barbell
keywords: [gym, fitness, weightlifting, weights, bar]
description: A long bar with round plates near each end.
sizes: {l: 1.8..2.2, r: 0.225, plates: 1|2|3, shrink: 0, t: 0.035..0.06}
parts:
  - {tube: [[-l/2, 0, 0], [l/2, 0, 0]], radius: 0.014}
  - {tube: [[0.3*l, 0, 0], [l/2, 0, 0]], radius: 0.024, mirror: x}
  - {tube: [[0.32*l, 0, 0], [0.32*l + t, 0, 0]], radius: r*(1 - shrink*i), step: [t + 0.004, 0, 0], repeat: plates, mirror: x}
variants:
  olympic: {weight: 2}
  stepped: {sizes: {shrink: 0.18, plates: 3|4, t: 0.035}}
  short: {sizes: {l: 1.1..1.5, r: 0.11..0.16, plates: 2, t: 0.035}}
  globes: {sizes: {l: 1.3..1.6, r: 0.03, plates: 1}, parts: [{ellipsoid: [0.3, 0.3, 0.3], at: [0.43*l, 0, 0], mirror: x}]}
