name: spike
keywords: [hardware, point, railway spike, stud, trap, stake]
description: A stout point of metal, alone or in a row on a base.
sizes: {l: 0.04..0.2, r: l*(0.12..0.22)}
variants:
  conical: {parts: [{revolve: [[1.2*r, 0], [1.2*r, 0.08*l], [r, 0.09*l], [0, l]]}]}
  railway: {parts: [{box: [0.016, 0.016, [0, 0.12]]}, {box: [0.016, 0.002, [-0.03, 0]], taper: [1, 8]}, {ellipsoid: [0.032, 0.04, 0.015], at: [0, -0.006, 0.122]}]}
  four sided: {parts: [{box: [1.6*r, 1.6*r, l], taper: 0}]}
  row: {parts: [{box: [11*r, 2.5*r, 0.5*r]}, {revolve: [[0.8*r, 0], [0, l]], at: [-4.4*r, 0, 0], to: [4.4*r, 0, 0], repeat: 4|5}]}
