name: carrot
parent: vegetable
keywords: [vegetable, root, food, produce, parsnip]
description: A long, tapering root, with or without its leafy top.
sizes: {l: 0.14..0.22, r: 0.013..0.019, tip: 0.2}
parts:
  - {tube: [[0, 0, 0], [l/2, 0, 0], [l, 0, 0]], radius: [r, 0.9*r, 0.65*r, tip*r], ends: round, bend: 8}
  - {tube: [[0, 0, 0], [-r - 0.008, 0, 0]], radius: 0.004}
variants:
  trimmed: {weight: 3}
  leafy: {weight: 2, parts: [{tube: [[0, 0, 0], [-0.05, 0.008, 0], [-(0.09..0.14), 0.03, 0]], radius: [0.002, 0.002, 0.008, 0.002], smooth: true, around: 5, axis: x, vary: true}]}
  stubby: {sizes: {l: 0.09..0.12, r: 0.021}}
  blunt: {sizes: {tip: 0.55}}
