name: girder
keywords: [steel, structure, construction, bridge, beam, truss]
description: A long, deep steel beam, of plates, a box or a lattice.
sizes: {h: 0.4..1.2, w: h*(0.35..0.6), l: h*(6..12), t: 0.05*h}
parts: [{box: [l, w, t], at: [0, 0, h/2], mirror: z}]
variants:
  rolled: {weight: 2, parts: [{box: [l, 0.7*t, h]}]}
  plate: {parts: [{box: [l, 0.7*t, h]}, {box: [t, w, h], at: [-l/2, 0, 0], to: [l/2, 0, 0], repeat: 5..9}]}
  lattice: {sizes: {w: 0.25*h}, parts: [{tube: [[0, 0, -h/2], [l/12, 0, h/2], [l/6, 0, -h/2]], radius: t, square: 1, at: [-l/2, 0, 0], step: [l/6, 0, 0], repeat: 6}]}
  box: {parts: [{box: [l, 0.8*w, h], without: [left, right]}]}
