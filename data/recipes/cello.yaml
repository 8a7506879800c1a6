name: cello
aliases: [violoncello]
keywords: [musical instrument, strings, orchestra, double bass, endpin]
description: A large, deep, waisted body on a spike, with a neck that ends in a scroll.
sizes: {s: 2.05..2.15, deep: 0.055..0.062, pin: 0.05..0.15, shoulder: 0.055}
parts:
  - scale: s
    parts:
      - {extrude: [[0, 0], [0.07, 0.012], [0.103, 0.07], [0.088, 0.135], [0.058, 0.16], [0.056, 0.205], [0.078, 0.235], [0.08, 0.285], [shoulder, 0.338], [0, 0.356], [-shoulder, 0.338], [-0.08, 0.285], [-0.078, 0.235], [-0.056, 0.205], [-0.058, 0.16], [-0.088, 0.135], [-0.103, 0.07], [-0.07, 0.012]], plane: xz, depth: deep, smooth: true}
      - {ellipsoid: [0.12, deep + 0.025, [0.01, 0.345]]}
      - {tube: [[0, -0.058, 0.22], [0, -0.025, 0.49], [0, -0.01, 0.55]], radius: [0.016, 0.01], flatten: [1, 0.7, 1]}
      - {cylinder: [0.034, 0.034, 0.03], turn: [0, 90, 0], at: [0, -0.015, 0.565]}
      - {box: [0.07, 0.007, 0.009], at: [0, -0.018, 0.505], step: [0, 0, 0.025], repeat: 2}
      - {extrude: [[-0.03, 0.01], [-0.042, 0.01], [-0.078, 0.16], [-0.03, 0.165]], plane: yz, depth: 0.026}
      - {tube: [[0, 0, 0], [0, 0, -pin]], radius: 0.003}
variants:
  full size: {weight: 2}
  double bass: {sizes: {s: 3..3.2, shoulder: 0.035, deep: 0.068, pin: 0.04}}
  student: {sizes: {s: 1.7..1.9}}
