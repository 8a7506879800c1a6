name: drinking glass
aliases: [glass]
keywords: [tumbler, glassware, drinkware, water, highball, whisky glass, pint glass, bar]
description: An open glass vessel without a handle, on a thick base or a stem.
sizes: {r: 0.035..0.042, h: r*(2.4..3.1), base: r*(0.72..0.88), floor: 0.008, square: 0}
define:
  beaker: [{revolve: [[base, 0], [r, h], [r - 0.0025, h], [base - 0.002, floor]], square: square}]
variants:
  tapered: {weight: 3, parts: [{use: beaker}]}
  highball: {weight: 2, sizes: {r: 0.03..0.035, h: 0.135..0.165, base: 0.95*r, floor: 0.015}, parts: [{use: beaker}]}
  rocks: {weight: 2, sizes: {r: 0.04..0.045, h: 0.08..0.095, base: 0.95*r, floor: 0.016, square: 0|0|0.6}, parts: [{use: beaker}]}
  stemmed:
    weight: 2
    sizes: {stem: 0.04..0.09}
    parts: [{revolve: [[0, 0], [0.65*r, 0.012], [r, 0.045], [0.82*r, 0.1]], wall: 0.002, smooth: true}, {revolve: [[0.034, -stem], [0.004, 0.008 - stem], [0.005, 0.002]]}]
  pint: {sizes: {r: 0.043, h: 0.15..0.19}, parts: [{revolve: [[0, 0], [0.7*r, 0], [0.7*r, 0.3*h], [r, 0.72*h], [0.96*r, h]], wall: 0.003}]}
  rounded: {parts: [{revolve: [[0, 0], [0.65*r, 0], [1.08*r, 0.35*h], [0.85*r, h]], wall: 0.002, smooth: true}]}
  shot: {sizes: {r: 0.022..0.026, floor: 0.014}, parts: [{use: beaker}]}
