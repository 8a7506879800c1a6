name: eggplant
aliases: [aubergine]
parent: vegetable
keywords: [vegetable, food, produce, brinjal, purple]
description: A smooth, club-shaped fruit with a cap and stalk at its narrow end.
sizes: {l: 0.11..0.15, r: 0.036..0.046, neck: 0.55, curve: 0.05..0.14}
parts:
  - {tube: [[0, 0, 0], [l/2, 0, 0], [l, curve*l, 0]], radius: [neck*r, (neck + 0.25)*r, r, 0.92*r], smooth: true, ends: round}
  - {tube: [[0, 0, 0], [-neck*r - 0.008, 0, 0], [-neck*r - 0.028, 0.008, 0]], radius: [0.018, 0.007, 0.005]}
variants:
  club: {weight: 3}
  slender: {sizes: {l: 0.18..0.24, r: 0.022, neck: 0.7}}
  plump: {sizes: {l: 0.06..0.08, neck: 0.72}}
  curved: {sizes: {curve: 0.3}}
