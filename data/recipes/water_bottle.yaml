name: water bottle
aliases: [drinking bottle]
parent: bottle
keywords: [drink, plastic, mineral water, sports bottle, reusable, gym]
description: A ribbed plastic bottle with a small cap, or a straight refillable one with a wide lid.
sizes: {h: 0.19..0.27, r: h*(0.14..0.17)}
define:
  plastic:
    - {revolve: [[0.8*r, 0], [r, 0.04*h], [r, 0.3*h], [r*(0.85..1), 0.42*h], [r, 0.54*h], [r, 0.7*h], [0.8*r, 0.81*h], [0.013, 0.91*h], [0.013, h]]}
    - {ring: 0.97*r, radius: 0.0022, at: [0, 0, 0.1*h], to: [0, 0, 0.28*h], repeat: 4}
    - {cylinder: [0.031, 0.031, [h - 0.014, h]]}
variants:
  disposable: {weight: 4, parts: [{use: plastic}]}
  steel:
    weight: 2
    sizes: {neck: r*(0.5..0.75)}
    parts:
      - {revolve: [[0.92*r, 0], [r, 0.02*h], [r, 0.76*h], [0.85*r, 0.82*h], [neck, 0.86*h], [neck, 0.89*h], [1.1*neck, 0.89*h], [1.1*neck, h]]}
      - {ring: 0.8*neck, radius: 0.004, turn: [90, 0, 0], at: [0, 0, h + 0.004], chance: 0.6}
  sports:
    weight: 2
    parts: [{revolve: [[0.9*r, 0], [r, 0.04*h], [r, 0.55*h], [0.82*r, 0.64*h], [r, 0.72*h], [0.85*r, 0.8*h], [0.85*r, 0.88*h], [0.01, 0.91*h], [0.008, h]]}]
  large: {weight: 2, sizes: {h: 0.3..0.34, r: 0.041..0.05}, parts: [{use: plastic}]}
  tapered: {parts: [{revolve: [[r, 0], [r, 0.55*h], [0.85*r, 0.7*h], [0.5*r, 0.87*h], [0.55*r, 0.88*h], [0.55*r, h]]}]}
  cooler:
    sizes: {h: 0.46..0.5, r: 0.135}
    parts:
      - {revolve: [[0.9*r, 0], [r, 0.04*h], [r, 0.7*h], [0.8*r, 0.78*h], [0.028, 0.86*h], [0.028, h]]}
      - {ring: r, radius: 0.007, at: [0, 0, 0.22*h], to: [0, 0, 0.55*h], repeat: 2}
