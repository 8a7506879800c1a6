name: sausage
keywords: [food, meat, bratwurst, frankfurter, salami, butcher]
description: A smooth, curved length of meat with rounded ends.
sizes: {l: 0.1..0.15, r: 0.012..0.016, curve: 0.08..0.18}
define:
  link: [{tube: [[-l/2, 0, 0], [0, curve*l, 0], [l/2, 0, 0]], radius: r, smooth: true, ends: round}]
variants:
  curved: {weight: 3, parts: [{use: link}]}
  thin: {weight: 2, sizes: {l: 0.14..0.19, r: 0.01, curve: 0.03}, parts: [{use: link}]}
  salami: {sizes: {l: 0.18..0.26, r: 0.025..0.035, curve: 0.02}, parts: [{use: link}, {tube: [[-l/2 - r - 0.012, 0, 0], [l/2 + r + 0.012, 0, 0]], radius: 0.005}]}
  horseshoe: {parts: [{ring: 0.06, radius: 0.016, sweep: 290, scale: [1, 1.2, 1]}]}
  links: {sizes: {l: 0.08}, parts: [{use: link, repeat: 3, step: [l + 1.7*r, 0, 0]}]}
