name: pumpkin
parent: vegetable
keywords: [vegetable, squash, gourd, halloween, autumn, jack o lantern]
description: A big, ribbed, flattened ball with a thick stalk.
sizes: {r: 0.11..0.18, h: r*(1.45..1.7)}
parts:
  - {ellipsoid: [1.15*r, 0.72*r, [0, h]], at: [0.43*r, 0, 0], around: 9|10|12}
  - {tube: [[0, 0, 0.7*h], [0, 0, h + 0.1*r], [0.14*r, 0, h + r*(0.2..0.4)]], radius: [0.18*r, 0.07*r], smooth: true}
variants:
  round: {weight: 3}
  flat: {weight: 2, sizes: {h: r*(1..1.25)}}
  tall: {sizes: {h: r*(1.9..2.3)}}
  carved: {parts: [{extrude: [[0.15*r, 0.56*h], [0.55*r, 0.56*h], [0.35*r, 0.75*h]], plane: xz, depth: [-1.2*r, -0.4*r], mirror: x, cut: true}, {extrude: [[-0.55*r, 0.42*h], [0, 0.34*h], [0.55*r, 0.42*h], [0.3*r, 0.2*h], [-0.3*r, 0.2*h]], plane: xz, depth: [-1.2*r, -0.4*r], cut: true}]}
