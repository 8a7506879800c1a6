name: sunflower
parent: flower
keywords: [field, garden, seeds, summer, tall]
description: A broad disc ringed with petals, nodding on a tall leafy stalk.
sizes: {h: 1.2..2.2, r: 0.08..0.13, nod: 55..90}
parts:
  - {tube: [[0, 0, 0], [0, 0.02, 0.8*h], [0, -0.05, h]], radius: 0.014, smooth: true}
  - turn: [nod, 0, 0]
    at: [0, -0.06, h]
    parts:
      - {ellipsoid: [2*r, 2*r, 0.5*r]}
      - {ellipsoid: [[0.8*r, 1.9*r], 0.42*r, 0.004], around: 18}
  - {ellipsoid: [[0, 0.22*h**0.5], 0.13*h**0.5, 0.004], turn: [0, -15..30, 137*i], at: [0, 0.01, 0.25*h], to: [0, 0.015, 0.8*h], repeat: 4..8, vary: true}
variants:
  tall: {weight: 2}
  cut: {sizes: {h: 0.4..0.7, r: 0.05..0.08, nod: 30..70}}
  drooping: {sizes: {nod: 105..130}}
