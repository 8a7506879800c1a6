name: pineapple
parent: fruit
keywords: [fruit, tropical, food, produce, crown]
description: A barrel-shaped fruit under a crown of stiff, pointed leaves.
sizes: {r: 0.055..0.068, h: r*(2.5..2.9), crown: 0.11..0.15}
define:
  leaves: [{tube: [[0.01, 0, 0], [0.35*out, 0, 0.6*up], [out, 0, up]], radius: [0.011, 0.009, 0.001], flatten: [0.35, 1, 0.35], smooth: true, at: [0, 0, 0.95*h], around: 7}]
parts:
  - {revolve: [[0.45*r, 0], [0.88*r, 0.14*h], [r, 0.45*h], [0.86*r, 0.83*h], [0.3*r, h]], smooth: true}
  - {use: leaves, sizes: {out: r, up: 0.4*crown}}
  - {use: leaves, sizes: {out: 0.8*r, up: 0.75*crown}, turn: [0, 0, 25]}
  - {use: leaves, sizes: {out: 0.35*r, up: crown}}
variants:
  oval: {weight: 2}
  tall: {sizes: {h: r*(3..3.4)}}
  round: {sizes: {h: 2.2*r}}
  tall crown: {sizes: {crown: 0.17..0.21}}
