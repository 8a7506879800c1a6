name: violin
aliases: [fiddle]
keywords: [musical instrument, strings, orchestra, viola, bow]
description: A small waisted body with a slim neck that ends in a scroll.
sizes: {s: 0.95..1.02, lie: 0}
parts:
  - scale: s
    turn: [lie, 0, 0]
    parts:
      - {extrude: [[0, 0], [0.07, 0.012], [0.103, 0.07], [0.088, 0.135], [0.058, 0.16], [0.056, 0.205], [0.078, 0.235], [0.083, 0.29], [0.055, 0.343], [0, 0.356], [-0.055, 0.343], [-0.083, 0.29], [-0.078, 0.235], [-0.056, 0.205], [-0.058, 0.16], [-0.088, 0.135], [-0.103, 0.07], [-0.07, 0.012]], plane: xz, depth: 0.038, smooth: true}
      - {ellipsoid: [0.12, 0.062, [0.01, 0.345]]}
      - {tube: [[0, -0.04, 0.22], [0, -0.02, 0.5], [0, -0.005, 0.56]], radius: [0.018, 0.012], flatten: [1, 0.7, 1]}
      - {cylinder: [0.038, 0.038, 0.035], turn: [0, 90, 0], at: [0, -0.01, 0.575]}
      - {box: [0.08, 0.008, 0.01], at: [0, -0.012, 0.515], step: [0, 0, 0.025], repeat: 2}
      - {extrude: [[-0.02, 0.01], [-0.035, 0.01], [-0.06, 0.16], [-0.02, 0.165]], plane: yz, depth: 0.03}
variants:
  full size: {weight: 2}
  with bow: {parts: [{tube: [[0.16, 0, 0], [0.175, 0, 0.02], [0.17, 0, 0.4], [0.175, 0, 0.72], [0.16, 0, 0.73], [0.16, 0, 0.01]], radius: 0.0035}]}
  lying: {sizes: {lie: -90}}
  viola: {sizes: {s: 1.1..1.18}}
