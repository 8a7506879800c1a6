name: hip flask
aliases: [pocket flask]
parent: bottle
keywords: [drink, whisky, steel, pocket, flask, canteen]
description: A thin, gently curved metal bottle with a small screw cap.
sizes: {w: 0.085..0.1, h: w*(0.95..1.35), d: 0.02..0.025}
parts: [{cylinder: [0.017, 0.017, [0.9*h, h + 0.016]]}]
variants:
  curved: {weight: 3, parts: [{extrude: [[-w/2, 0.4*d], [-0.38*w, -0.25*d], [0, -d/2], [0.38*w, -0.25*d], [w/2, 0.4*d], [0.38*w, 0.75*d], [0, d/2], [-0.38*w, 0.75*d]], smooth: true, depth: [0, h]}]}
  rounded: {parts: [{box: [w, d, [0, h]], round: 0.01}]}
  disc: {sizes: {h: w}, parts: [{ellipsoid: [w, 1.3*d, [0, h]]}]}
