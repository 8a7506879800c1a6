name: popsicle
aliases: [ice lolly, ice pop]
keywords: [food, dessert, frozen, ice cream bar, stick]
description: A rounded slab or column of ice on a flat stick.
sizes: {w: 0.04..0.055, h: 0.085..0.11, sticks: 1}
parts: [{box: [0.01, 0.002, [-0.045, 0.01]], at: [-w/4, 0, 0], to: [w/4, 0, 0], repeat: sticks}]
variants:
  bar: {weight: 3, parts: [{extrude: [[-w/2, 0], [w/2, 0], [0.47*w, 0.82*h], [0.3*w, 0.96*h], [0, h], [-0.3*w, 0.96*h], [-0.47*w, 0.82*h]], plane: xz, depth: 0.018}]}
  coated: {weight: 2, parts: [{ellipsoid: [w, 0.025, [0, h]], square: 0.5}]}
  twin: {sizes: {sticks: 2}, parts: [{ellipsoid: [0.56*w, 0.022, [0, h]], square: 0.55, at: [w/4, 0, 0], mirror: x}]}
  rocket: {parts: [{revolve: [[0.018, 0], [0.012, 0.85*h], [0.004, h]]}]}
