name: cocktail glass
aliases: [martini glass]
parent: drinking glass
keywords: [stemware, glassware, bar, cocktail, margarita, coupe]
description: A wide cone or shallow bowl on a long stem.
sizes: {r: 0.05..0.062, stem: 0.085..0.11, bowl: 0.055..0.072}
parts: [{revolve: [[0.036..0.04, -stem], [0.004, 0.008 - stem], [0.004, 0.004]]}]
variants:
  martini: {weight: 3, parts: [{revolve: [[0, 0], [r, bowl]], wall: 0.0015}]}
  garnished: {parts: [{revolve: [[0, 0], [r, bowl]]}, {tube: [[0, 0, 0.4*bowl], [r, 0, 1.5*bowl]], radius: 0.0015}]}
  margarita: {parts: [{revolve: [[0, 0], [0.3*r, 0.12*bowl], [0.4*r, 0.5*bowl], [0.9*r, 0.65*bowl], [r, bowl]], wall: 0.0015}]}
  coupe: {parts: [{revolve: [[0, 0], [0.65*r, 0.012], [0.88*r, 0.045]], wall: 0.0015, smooth: true}]}
