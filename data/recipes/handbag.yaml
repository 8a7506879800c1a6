name: handbag
aliases: [purse]
parent: bag
keywords: [accessory, fashion, shoulder bag, tote, clutch, satchel]
description: A small soft-sided bag with arched handles or a long strap.
sizes: {w: 0.26..0.38, d: 0.1..0.16, h: w*(0.6..0.8), drop: 0.1..0.17}
define:
  pair: [{tube: [[-0.22*w, 0.3*d, 0.75*h], [-0.18*w, 0.2*d, h + 0.7*drop], [0, 0.15*d, h + drop], [0.18*w, 0.2*d, h + 0.7*drop], [0.22*w, 0.3*d, 0.75*h]], radius: 0.006, smooth: true, mirror: y}]
  strap: [{tube: [[-0.45*w, 0, 0.8*h], [-0.3*w, 0, h + 0.7*drop], [0, 0, h + drop], [0.3*w, 0, h + 0.7*drop], [0.45*w, 0, 0.8*h]], radius: 0.004, flatten: [1, 2.5, 1], smooth: true}]
variants:
  two handles: {weight: 2, parts: [{box: [w, d, [0, h]], round: 0.02, taper: [0.85, 0.45]}, {use: pair}]}
  shoulder: {sizes: {w: 0.2..0.28, d: 0.06..0.09, drop: 0.22..0.45}, parts: [{box: [w, d, [0, h]], round: 0.02}, {box: [w, d + 0.012, [0.4*h, h]], round: 0.015}, {use: strap}]}
  tote: {sizes: {h: w*(0.85..1), drop: 0.18..0.26}, parts: [{box: [w, d, [0, h]], taper: [1.2, 0.7], without: [top]}, {use: pair}]}
  domed: {parts: [{box: [w, d, [0, 0.45*h]], round: 0.02}, {ellipsoid: [w, d, [0, h]], square: 0.35}, {use: pair}]}
  hobo: {parts: [{ellipsoid: [1.1*w, d, [0, h]], square: 0.45}, {use: strap}]}
  clutch: {sizes: {w: 0.2..0.28, d: 0.05, h: 0.55*w}, parts: [{box: [w, d, [0, h]], round: 0.015, taper: [0.95, 0.5]}, {ellipsoid: [0.025, 0.015, 0.02], at: [0, 0, h]}]}
