name: baby bottle
aliases: [feeding bottle, nursing bottle]
parent: bottle
keywords: [baby, infant, milk, teat, formula]
description: A short bottle with a screw collar and a teat.
sizes: {r: 0.025..0.03, h: 0.12..0.16, waist: 1}
parts:
  - {revolve: [[0.85*r, 0], [r, 0.08*h], [waist*r, 0.55*h], [r, 0.88*h], [0.75*r, h], [0.9*r, h], [0.9*r, h + 0.016], [0.65*r, h + 0.018], [0.5*r, h + 0.03], [0.005, h + 0.038], [0.006, h + 0.05], [0, h + 0.054]]}
variants:
  straight: {weight: 2}
  wide: {sizes: {r: 0.033..0.037, h: 0.08..0.12, waist: 0.85}}
  capped: {parts: [{ellipsoid: [1.8*r, 1.8*r, 0.09], square: 0.3, at: [0, 0, h + 0.012]}]}
  with handles: {sizes: {h: 0.1}, parts: [{tube: [[0.8*r, 0, h], [2*r, 0, 0.85*h], [1.9*r, 0, 0.35*h]], radius: 0.005, smooth: true, mirror: x}]}
