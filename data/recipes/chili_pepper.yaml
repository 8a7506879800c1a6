name: chili pepper
aliases: [chili, chilli, chilli pepper, hot pepper]
parent: vegetable
keywords: [vegetable, spice, food, produce, jalapeno, cayenne]
description: A slim, curved pod that tapers to a point, with a hooked stalk.
sizes: {l: 0.08..0.14, r: 0.008..0.011, curl: 0.15..0.3}
parts:
  - {tube: [[0, 0, 0], [0.4*l, 0, 0], [0.75*l, 0.4*curl*l, 0], [l, curl*l, 0]], radius: [r, r, 0.75*r, 0.15*r], smooth: true, ends: round}
  - {tube: [[0, 0, 0], [-r - 0.01, 0, 0], [-r - 0.022, 0.012, 0]], radius: [0.004, 0.002, 0.002], smooth: true}
variants:
  curved: {weight: 3}
  jalapeno: {weight: 2, sizes: {l: 0.055..0.075, r: 0.013, curl: 0.08}}
  thin: {sizes: {r: 0.006, curl: 0..0.15}}
  hooked: {sizes: {curl: 0.45..0.6}}
