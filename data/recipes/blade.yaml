name: blade
keywords: [cutting, edge, razor blade, knife blade, spare, steel, fan blade]
description: A thin, flat piece with a cutting or leading edge.
sizes: {l: 0.1..0.3, h: l*(0.12..0.22)}
variants:
  knife: {weight: 2, parts: [{extrude: [[-0.3*l, 0.5*h], [0, 0.5*h], [0, 0], [0.6*l, 0], [0.85*l, 0.3*h], [l, 0.85*h], [0.7*l, h], [-0.3*l, 0.9*h]], plane: xz, depth: 0.003}]}
  utility: {parts: [{extrude: [[-0.03, 0], [0.03, 0], [0.016, 0.019], [-0.016, 0.019]], plane: xz, depth: 0.0007}]}
  circular: {parts: [{cylinder: [l, l, 0.002], wall: 0.44*l}, {extrude: [[0.48*l, -0.06*l], [0.55*l, 0.04*l], [0.48*l, 0.04*l]], depth: 0.002, around: 24}]}
  double edged: {parts: [{extrude: [[0, -0.1], [0.006, -0.1], [0.008, 0], [0.025, 0], [0.02, 2.2*l], [0, 2.6*l]], plane: xz, depth: 0.005, mirror: x}]}
  razor: {parts: [{box: [0.043, 0.022, 0.0003], corner: 0.003}, {box: [0.034, 0.003, 0.002], cut: true}]}
  saw strip: {parts: [{box: [l, 0.001, 0.015..0.022]}]}
  vane: {parts: [{extrude: [[0, -0.3*h], [l, -h], [2*l, -0.8*h], [2.3*l, 0], [2*l, 0.8*h], [l, h], [0, 0.3*h]], smooth: true, depth: 0.006}]}
