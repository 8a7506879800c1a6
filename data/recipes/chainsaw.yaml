name: chainsaw
parent: saw
keywords: [power tool, forestry, logging, cutting, tree]
description: A motor housing with two loop handles and a long, round-nosed bar.
sizes: {l: 0.35..0.5, b: 0.24..0.3, w: 0.14..0.18, h: 0.16..0.2, bar: 0.07..0.1}
define:
  rear: [{tube: [[-0.45*b, 0, 0.85*h], [-b/2 - 0.12, 0, 0.55*h], [-b/2 - 0.16, 0, 0.02], [-0.4*b, 0, 0.015]], radius: 0.016, flatten: [1, 1.2, 1]}]
parts:
  - {box: [b, w, [0, h]], round: 0.035, taper: 0.88}
  - {box: [[0, b/2 + l], bar, 0.009], corner: 0.49*bar, turn: [90, 0, 0], at: [0, -0.35*w, 0.4*h]}
  - {tube: [[0, -w/2, 0.4*h], [0.2*b, -0.4*w, h + 0.05], [0.3*b, 0.5*w, h + 0.05], [0.3*b, w/2 + 0.04, 0.5*h], [0.25*b, 0.45*w, 0.01]], radius: 0.012, smooth: true}
  - {box: [0.012, 0.75*w, [0, 0.12]], turn: [0, 18, 0], at: [0.42*b, 0, 0.75*h]}
variants:
  petrol: {weight: 3, parts: [{use: rear}]}
  felling: {sizes: {l: 0.55..0.75, b: 0.32}, parts: [{use: rear}]}
  top handle: {sizes: {l: 0.25..0.3, h: 0.14}, parts: [{tube: [[0.2*b, 0, h + 0.05], [-0.4*b, 0, h + 0.05], [-0.45*b, 0, 0.7*h]], radius: 0.016}]}
  electric: {sizes: {w: 0.1, h: 0.14, l: 0.3..0.4}, parts: [{use: rear}, {cylinder: [0.1, 0.1, [-0.14, 0]], turn: [90, 0, 0], at: [0, 0, 0.07]}]}
