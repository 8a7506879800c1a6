name: crowbar
aliases: [pry bar, wrecking bar, jemmy]
keywords: [tool, lever, demolition, prying, steel]
description: A steel bar with a hooked claw at one end and a bent chisel at the other.
sizes: {l: 0.4..0.9, r: 0.009..0.012, c: 0.035..0.055}
parts:
  - {tube: [[0, 0, 0], [0, 0, l]], radius: r}
  - {box: [2*r, 2*r, [-0.005, 0.065]], taper: [0.15, 1.4], turn: [0, 205, 0]}
variants:
  gooseneck: {weight: 3, parts: [{tube: [[0, 0, l], [0.3*c, 0, l + 0.8*c], [1.2*c, 0, l + c], [2*c, 0, l + 0.4*c], [2.5*c, 0, l - 0.4*c]], radius: [r, r, r, 0.5*r], flatten: [1, 1.25, 1], smooth: true}]}
  right angle: {parts: [{tube: [[0, 0, l], [0.5*c, 0, l + 0.8*c], [2.2*c, 0, l + c]], radius: [r, r, 0.4*r], flatten: [1, 1.4, 1], smooth: true}]}
  flat: {sizes: {l: 0.3..0.4, r: 0.004}, parts: [{tube: [[0, 0, 0], [0, 0, l], [0.02, 0, l + 0.025], [0.07, 0, l + 0.025]], radius: r, flatten: [1, 5, 1], square: 1}]}
