name: broccoli
parent: vegetable
keywords: [vegetable, food, produce, floret, greens, cauliflower]
description: A lumpy dome of florets on a thick, branching stalk.
sizes: {r: 0.055..0.08, h: r*(1.3..1.8)}
define:
  head:
    - {tube: [[0, 0, 0], [0, 0, h]], radius: 0.26*r}
    - {ellipsoid: [1.2*r, 1.2*r, 0.85*r], at: [0, 0, h + 0.18*r]}
    - around: 7
      vary: true
      sizes: {z: h - r*(0..0.22)}
      parts: [{tube: [[0, 0, 0.45*h], [0.6*r, 0, z]], radius: 0.11*r}, {ellipsoid: [r*(0.7..0.9), 0.8*r, 0.65*r], at: [0.62*r, 0, z]}]
variants:
  upright: {weight: 2, parts: [{use: head}]}
  lying: {parts: [{use: head, turn: [0, 65, 0]}]}
  crown: {sizes: {h: 0.9*r}, parts: [{use: head}]}
  floret: {sizes: {r: 0.018..0.026}, parts: [{use: head}]}
