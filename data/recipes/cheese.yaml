name: cheese
keywords: [food, dairy, cheddar, wedge, wheel, deli]
description: A wedge, wheel or block of cheese.
sizes: {r: 0.09..0.15, h: r*(0.4..0.65)}
define:
  wedge: [{extrude: [[0, 0], [0.93*r, -0.37*r], [r, 0], [0.93*r, 0.37*r]], depth: [0, h]}]
  wheel: [{revolve: [[0.9*r, 0], [r, 0.25*h], [r, 0.75*h], [0.9*r, h]]}]
variants:
  wedge: {weight: 3, parts: [{use: wedge}]}
  wheel: {weight: 2, parts: [{use: wheel}]}
  cut wheel: {weight: 2, parts: [{use: wheel}, {extrude: [[0, 0], [0, -2*r], [1.8*r, -1.2*r]], depth: 0.3, cut: true}]}
  block: {parts: [{box: [r, 0.6*r, [0, 0.7*h]], round: 0.003}]}
  holed wedge: {parts: [{use: wedge}, {ellipsoid: [0.17*r, 0.17*r, 0.17*r], at: [r*(0.25 + 0.55*f), -r*(0.1 + 0.22*f), h*(0.2..1)], repeat: 4, step: [0, 0, 0], vary: true, mirror: y, cut: true}]}
