name: flask
keywords: [laboratory, chemistry, glassware, potion, round bottom flask, hip flask]
description: A narrow-necked vessel with a conical, round or flattened body.
sizes: {r: 0.035..0.07, neck: r*(0.26..0.36), h: r*(3..3.6)}
define:
  bulb: [{revolve: [[0, 0], [0.5*r, 0.1*r], [0.87*r, 0.5*r], [r, r], [0.87*r, 1.5*r], [0.55*r, 1.83*r], [neck, 2.05*r], [neck, 0.97*h], [1.2*neck, h]], wall: 0.002}]
variants:
  conical: {weight: 2, parts: [{revolve: [[0, 0], [0.9*r, 0], [r, 0.2*r], [neck, 0.72*h], [neck, 0.97*h], [1.2*neck, h]], wall: 0.002}]}
  round: {weight: 2, parts: [{use: bulb}]}
  hip: {parts: [{cylinder: [0.095, 0.026, [0, 0.11]], square: 0.6}, {cylinder: [0.095, 0.026, [0.11, 0.12]], square: 0.6, taper: 0.5}, {cylinder: [0.018, 0.018, [0.11, 0.138]]}]}
  volumetric: {sizes: {neck: 0.2*r, h: r*(4.8..5.6)}, parts: [{use: bulb}]}
  corked: {parts: [{use: bulb}, {cylinder: [1.7*neck, 1.7*neck, [0.93*h, 1.1*h]], taper: 1.3}]}
  vacuum: {parts: [{revolve: [[0.04, 0], [0.04, 0.2], [0.035, 0.215], [0.038, 0.22], [0.035, 0.28]]}]}
