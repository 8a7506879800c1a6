name: pyramid
keywords: [geometric solid, primitive, shape, egypt, ziggurat, monument]
description: Triangular faces that rise from a flat base to a point.
sizes: {a: 0.05..2, h: a*(0.6..1)}
variants:
  square: {weight: 4, parts: [{box: [a, a, [0, h]], taper: 0}]}
  tall: {parts: [{box: [a, a, [0, 1.6*h]], taper: 0}]}
  stepped: {sizes: {steps: 4|5|7}, parts: [{box: [a*(1 - 0.8*f), a*(1 - 0.8*f), 0.7*h/steps], step: [0, 0, 0.7*h/steps], repeat: steps}]}
  triangular: {parts: [{extrude: [[1, 0], [-0.5, 0.866], [-0.5, -0.866]], depth: [0, 1], taper: 0, scale: [0.6*a, 0.6*a, h]}]}
  truncated: {parts: [{box: [a, a, [0, 0.7*h]], taper: 0.15..0.4}]}
