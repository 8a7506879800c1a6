name: duffel bag
aliases: [duffle bag, holdall, gym bag, sports bag]
parent: bag
keywords: [travel, luggage, kit bag, weekender, sport]
description: A long, soft, barrel-like bag with two loop handles.
sizes: {l: 0.48..0.75, d: 0.25..0.34, h: d*(0.9..1.05), drop: 0.08..0.18}
parts: [{tube: [[-0.18*l, 0.42*d, 0.6*h], [-0.14*l, 0.2*d, h + 0.6*drop], [0, 0.05*d, h + drop], [0.14*l, 0.2*d, h + 0.6*drop], [0.18*l, 0.42*d, 0.6*h]], radius: 0.01, smooth: true, mirror: y}]
variants:
  barrel: {parts: [{revolve: [[0, -l/2], [0.45*d, -0.48*l], [d/2, -0.4*l], [d/2, 0.4*l], [0.45*d, 0.48*l], [0, l/2]], turn: [0, 90, 0], at: [0, 0, h/2]}]}
  boxy: {parts: [{box: [l, d, [0, h]], round: 0.06, taper: [0.95, 0.8]}, {box: [l + 0.1, 0.75*d, [0.02, 0.7*h]], round: 0.04}]}
  slumped: {parts: [{ellipsoid: [l, 1.2*d, [0, 0.95*h]], square: 0.45, taper: 0.8}]}
