name: soda bottle
aliases: [pop bottle, soft drink bottle]
parent: bottle
keywords: [drink, plastic, cola, lemonade, fizzy, two litre]
description: A waisted or straight bottle with a long shoulder, often on five moulded feet.
sizes: {h: 0.21..0.24, r: 0.032..0.035, waist: 0.82..0.9, shoulder: 0.6}
define:
  plastic:
    - {revolve: [[0.6*r, 0.03*h], [r, 0.1*h], [waist*r, 0.25*h], [r, 0.42*h], [r, shoulder*h], [0.78*r, (shoulder + 0.14)*h], [0.013, h - 0.024], [0.016, h - 0.018], [0.015, h]]}
    - {ellipsoid: [0.8*r, 0.7*r, [0, 0.16*h]], at: [0.58*r, 0, 0], around: 5}
variants:
  waisted: {weight: 3, parts: [{use: plastic}]}
  two litre: {weight: 2, sizes: {h: 0.3..0.34, r: 0.05..0.055, waist: 1, shoulder: 0.68}, parts: [{use: plastic}]}
  glass:
    sizes: {h: 0.19..0.24, r: 0.029}
    parts: [{revolve: [[0.9*r, 0], [r, 0.06*h], [0.82*r, 0.2*h], [r, 0.4*h], [0.95*r, 0.58*h], [0.55*r, 0.78*h], [0.012, 0.94*h], [0.014, h]], smooth: true}]
  litre: {sizes: {h: 0.28..0.32, r: 0.04..0.045, waist: 1}, parts: [{use: plastic}]}
