name: capsule
keywords: [geometric solid, primitive, shape, pill, pod, medicine]
description: A cylinder closed by a half sphere at each end.
sizes: {r: 0.003..0.15}
variants:
  lying: {weight: 2, parts: [{tube: [[0, 0, 0], [r*(2.5..4), 0, 0]], radius: r, ends: round}]}
  upright: {parts: [{tube: [[0, 0, 0], [0, 0, r*(1.5..3)]], radius: r, ends: round}]}
  two halves: {sizes: {r: 0.003..0.0045}, parts: [{tube: [[0, 0, 0], [3.6*r, 0, 0]], radius: r, ends: round}, {tube: [[0, 0, 0], [1.3*r, 0, 0]], radius: 1.07*r, ends: round}]}
