name: lunch box
aliases: [lunch pail]
parent: box
keywords: [container, school, food, packed lunch, bento]
description: A small lidded box, often with a handle on top.
sizes: {w: 0.19..0.25, d: 0.08..0.11, h: 0.15..0.19}
define:
  handle: [{tube: [[-0.045, 0, -0.005], [-0.04, 0, 0.025], [0.04, 0, 0.025], [0.045, 0, -0.005]], radius: 0.005, at: [0, 0, h]}]
variants:
  upright: {weight: 2, parts: [{box: [w, d, [0, h]], round: 0.015}, {use: handle}]}
  flat: {weight: 2, sizes: {d: 0.12..0.16, h: 0.05..0.075}, parts: [{box: [w, d, [0, h]], corner: 0.025}, {box: [w + 0.006, d + 0.006, [0.75*h, h]], corner: 0.028}]}
  domed: {sizes: {w: 0.26..0.33, d: 0.13}, parts: [{box: [w, d, [0, h - d/2]]}, {cylinder: [d, d, w], turn: [0, 90, 0], at: [0, 0, h - d/2]}, {use: handle}]}
