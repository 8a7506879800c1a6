name: drinking straw
aliases: [straw]
keywords: [drink, disposable, tube, cocktail, plastic]
description: A long, very thin tube, straight or bent near the top.
sizes: {l: 0.18..0.24, r: 0.0025..0.004}
variants:
  bent: {weight: 2, parts: [{tube: [[0, 0, 0], [0, 0, 0.77*l], [0.03*l, 0, 0.82*l], [0.2*l, 0, l*(0.84..0.95)]], radius: r, ends: open}]}
  straight: {weight: 2, parts: [{cylinder: [2*r, 2*r, l], open: true}]}
  wide: {parts: [{cylinder: [0.012, 0.012, l], open: true}]}
