name: potato
aliases: [spud]
parent: vegetable
keywords: [vegetable, tuber, food, produce, sweet potato, yam]
description: A lumpy, rounded oval tuber.
sizes: {l: 0.075..0.11, w: l*(0.62..0.75)}
define:
  lumpy:
    - {ellipsoid: [l, w, 0.82*w], square: 0.12}
    - {ellipsoid: [0.55*l, w*(0.75..0.95), 0.75*w], at: [-0.2*l, w*(-0.1..0.1), w*(-0.07..0.07)], step: [0.2*l, 0, 0], repeat: 3, vary: true}
variants:
  oval: {weight: 3, parts: [{use: lumpy}]}
  round: {weight: 2, sizes: {l: 0.05..0.08, w: 0.88*l}, parts: [{use: lumpy}]}
  long: {sizes: {l: 0.11..0.15, w: 0.5*l}, parts: [{use: lumpy}]}
  kidney: {parts: [{tube: [[-0.3*l, 0, 0], [0, 0.08*l, 0], [0.3*l, 0, 0]], radius: [0.33*w, 0.4*w, 0.3*w], smooth: true, ends: round}]}
