name: pencil
keywords: [stationery, writing, drawing, desk, coloured pencil, crayon]
description: A slim six-sided or round rod, sharpened to a point.
sizes: {l: 0.15..0.19, r: 0.0036..0.0042}
define:
  hexagon: [{extrude: [[r, 0], [r/2, 0.87*r], [-r/2, 0.87*r], [-r, 0], [-r/2, -0.87*r], [r/2, -0.87*r]], depth: [0, l]}]
parts: [{revolve: [[0.0002, -5*r], [0.92*r, 0]]}]
variants:
  with eraser: {weight: 2, parts: [{use: hexagon}, {revolve: [[1.05*r, l - 0.012], [1.05*r, l], [0.85*r, l], [0.8*r, l + 0.007]]}]}
  plain: {parts: [{use: hexagon}]}
  stub: {sizes: {l: 0.05..0.1}, parts: [{use: hexagon}]}
  jumbo: {sizes: {r: 0.005..0.007, l: 0.1..0.15}, parts: [{cylinder: [2*r, 2*r, [0, l]]}]}
