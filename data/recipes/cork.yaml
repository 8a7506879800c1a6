name: cork
aliases: [wine cork, bottle cork]
keywords: [stopper, bung, closure, wine, bottle, champagne]
description: A short plug, straight, tapered or mushroom-headed.
sizes: {r: 0.0105..0.0125, h: 0.038..0.05}
variants:
  wine: {weight: 3, parts: [{revolve: [[0.9*r, 0], [r, 0.002], [r, h - 0.002], [0.9*r, h]]}]}
  champagne: {weight: 2, parts: [{revolve: [[1.1*r, 0], [0.85*r, 0.55*h], [1.3*r, 0.62*h], [1.3*r, 0.86*h], [0.8*r, h]]}]}
  tapered: {sizes: {r: 0.008..0.02, h: r*(1.8..3)}, parts: [{cylinder: [2*r, 2*r, [0, h]], taper: 1.3}]}
  topped: {parts: [{cylinder: [0.019, 0.019, [0, 0.022]]}, {cylinder: [0.03, 0.03, [0.02, 0.032]]}]}
