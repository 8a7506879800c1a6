name: wine bottle
parent: bottle
keywords: [drink, glass, alcohol, cellar, champagne bottle, bordeaux, burgundy]
description: A tall glass bottle with high or sloping shoulders and a long, narrow neck.
sizes: {h: 0.29..0.32, r: 0.036..0.039}
parts: [{cylinder: [0.031, 0.031, [h - 0.015, h]]}]
variants:
  bordeaux:
    weight: 4
    sizes: {shoulder: h*(0.6..0.66)}
    parts: [{revolve: [[0, 0.02], [0.85*r, 0], [r, 0.005], [r, shoulder], [0.85*r, shoulder + 0.018], [0.016, shoulder + 0.036], [0.014, h]]}]
  burgundy:
    weight: 3
    sizes: {r: 0.04..0.042}
    parts: [{revolve: [[0, 0.02], [0.85*r, 0], [r, 0.005], [r, 0.45*h], [0.87*r, 0.56*h], [0.48*r, 0.72*h], [0.015, 0.82*h], [0.014, h]]}]
  champagne:
    sizes: {r: 0.043..0.046}
    parts:
      - {revolve: [[0, 0.03], [0.85*r, 0], [r, 0.008], [r, 0.42*h], [0.85*r, 0.55*h], [0.46*r, 0.73*h], [0.015, h]]}
      - {ellipsoid: [0.034, 0.034, 0.03], at: [0, 0, h + 0.005]}
  hock:
    sizes: {h: 0.33..0.35}
    parts: [{revolve: [[0.9*r, 0], [r, 0.005], [r, 0.38*h], [0.85*r, 0.52*h], [0.45*r, 0.78*h], [0.014, h]]}]
