name: wedge
keywords: [geometric solid, shape, chock, shim, door wedge, splitting]
description: A block that slopes from a thick end down to a thin edge.
sizes: {l: 0.08..0.3, w: l*(0.3..0.5), h: l*(0.2..0.35)}
variants:
  low: {weight: 2, parts: [{extrude: [[0, 0], [l, 0], [l, 0.05*h], [0, h]], plane: xz, depth: w}]}
  steep: {sizes: {h: l*(0.5..1), w: l*(0.6..1)}, parts: [{extrude: [[0, 0], [l, 0], [0, h]], plane: xz, depth: w}]}
  splitting: {parts: [{box: [0.7*w, 0.8*h, [0, l]], taper: [1.1, 0.03], turn: [180, 0, 0]}]}
  chock: {sizes: {h: 0.55*l, w: 0.6*l}, parts: [{extrude: [[0, 0], [l, 0], [l, 0.1*h], [0.55*l, 0.4*h], [0.25*l, h], [0, h]], plane: xz, depth: w}]}
