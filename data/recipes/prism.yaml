name: prism
keywords: [geometric solid, primitive, shape, triangular prism, hexagonal prism, optics]
description: A polygon drawn out straight between two flat ends.
sizes: {r: 0.02..0.3, l: 1.5..4}
variants:
  triangular lying: {weight: 2, parts: [{extrude: [[1, 0], [-0.5, 0.866], [-0.5, -0.866]], depth: l, scale: r, turn: [0, -90, 0]}]}
  hexagonal: {parts: [{extrude: [[0.577, 0], [0.289, 0.5], [-0.289, 0.5], [-0.577, 0], [-0.289, -0.5], [0.289, -0.5]], depth: 0.55*l, scale: 2*r}]}
  triangular upright: {parts: [{extrude: [[1, 0], [-0.5, 0.866], [-0.5, -0.866]], depth: 0.8*l, scale: r}]}
  pentagonal: {parts: [{extrude: [[1, 0], [0.309, 0.951], [-0.809, 0.588], [-0.809, -0.588], [0.309, -0.951]], depth: l, scale: r}]}
  right angled: {parts: [{extrude: [[0, 0], [1.5, 0], [0, 1.5]], depth: 0.7*l, scale: r}]}
