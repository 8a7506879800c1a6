name: chisel
keywords: [tool, woodworking, carving, gouge, masonry, blade]
description: A handle in line with a flat blade that is bevelled at its end.
sizes: {grip: 0.1..0.13, r: 0.013..0.017, l: 0.1..0.14, w: 0.012..0.032}
define:
  handle: [{revolve: [[0.6*r, 0], [0.65*r, 0.12*grip], [r, 0.2*grip], [0.75*r, 0.35*grip], [r, 0.75*grip], [0.8*r, grip]]}, {cylinder: [0.009, 0.009, [-0.03, 0]]}]
  blade: [{extrude: [[-0.003, -0.022], [0.003, -0.022], [0.002, -l], [-0.002, 0.012 - l]], plane: yz, depth: w}]
variants:
  bench: {weight: 3, parts: [{use: handle}, {use: blade}]}
  cold: {parts: [{cylinder: [0.018, 0.018, [0, 0.15]], square: 0.3}, {box: [0.018, 0.018, [0, 0.05]], taper: [1.3, 0.1], turn: [180, 0, 0]}]}
  gouge: {parts: [{use: handle}, {cylinder: [w, w, [-l, -0.02]], wall: 0.002, at: [0, 0.3*w, 0]}, {box: [0.05, [0.3*w, 0.04], [-l - 0.01, -0.02]], cut: true}]}
  butt: {sizes: {l: 0.08, w: 0.03..0.05}, parts: [{use: handle}, {use: blade}]}
  bolster: {parts: [{cylinder: [0.02, 0.02, [0, 0.14]]}, {extrude: [[0.01, 0.01], [0.04, -0.03], [0.04, -0.08], [-0.04, -0.08], [-0.04, -0.03], [-0.01, 0.01]], plane: xz, depth: 0.007}]}
