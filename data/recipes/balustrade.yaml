name: balustrade
parent: railing
keywords: [balusters, terrace, parapet, stone, balcony, architecture]
description: A row of turned balusters between a base and a coping rail.
sizes: {w: 1.5..3, h: 0.8..1.05, d: 0.12..0.18, slope: 0}
parts:
  - {revolve: [[0.45, 0], [0.25, 0.12], [0.5, 0.28], [0.2, 0.7], [0.42, 0.95]], smooth: true, scale: [d, d, h], at: [-0.43*w, 0, -0.43*w*slope], to: [0.43*w, 0, 0.43*w*slope], repeat: w/(d + 0.1)}
  - {extrude: [[-w/2, -w*slope/2], [w/2, w*slope/2], [w/2, w*slope/2 + 0.09], [-w/2, 0.09 - w*slope/2]], plane: xz, depth: 1.4*d, to: [0, 0, h - 0.09], at: [0, 0, 0], repeat: 2}
variants:
  stone: {weight: 2}
  between piers:
    weight: 2
    parts:
      - {box: [1.8*d, 1.8*d, [0, 1.1*h]], at: [w/2 + 0.6*d, 0, 0], mirror: x}
  wooden:
    sizes: {d: 0.05..0.07, w: 1.2..2.2}
    parts:
      - {box: [0.1, 0.1, [0, 1.12*h]], at: [w/2, 0, 0], mirror: x}
  on stairs: {sizes: {slope: 0.5..0.7}}
