name: angle grinder
aliases: [disc grinder]
keywords: [power tool, grinding, cutting, metalwork, polisher]
description: A long motor body with a half-guarded disc under its nose and a side grip.
sizes: {l: 0.2..0.26, r: 0.03..0.036, disc: 0.115..0.125}
parts:
  - {tube: [[0, 0.03, 0], [0, l, 0]], radius: [1.05*r, r, r, 0.85*r], ends: round}
  - {box: [0.065, 0.08, 0.06], round: 0.018}
  - {cylinder: [0.035, 0.035, [-0.065, 0]]}
  - {cylinder: [disc, disc, 0.005], at: [0, 0, -0.055]}
  - {ring: 0.4*disc, radius: 0.13*disc, sweep: 180, at: [0, 0, -0.048]}
  - {tube: [[0, 0, 0], [0.14, -0.02, 0.02]], radius: [0.01, 0.016, 0.016], chance: 0.85}
variants:
  corded: {weight: 2, parts: [{tube: [[0, l, 0], [0, l + 0.09, -0.01]], radius: [0.011, 0.005]}]}
  cordless: {parts: [{box: [0.075, 0.06, 0.11], round: 0.01, at: [0, l + 0.03, 0]}]}
  large: {sizes: {r: 0.045, disc: 0.18..0.23}, parts: [{tube: [[0, l, 0], [0, l + 0.17, -0.01]], radius: 0.023, ends: round}]}
