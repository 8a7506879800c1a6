name: car jack
keywords: [tool, garage, lifting, jack, trolley jack, bottle jack, mechanic]
description: A low lifting device, as an arm on a trolley, a screw diamond or a hydraulic ram.
sizes: {lift: 0.12..0.3}
variants:
  trolley:
    parts:
      - {extrude: [[-0.28, 0.02], [0.28, 0.02], [0.28, 0.06], [-0.1, 0.14], [-0.28, 0.12]], plane: xz, depth: 0.16}
      - {cylinder: [0.07, 0.07, 0.03], turn: [90, 0, 0], at: [0.23, 0.1, 0.035], mirror: xy}
      - {tube: [[-0.08, 0, 0.1], [0.2, 0, lift]], radius: 0.025, square: 1, flatten: [1, 2, 1]}
      - {cylinder: [0.08, 0.08, [0, 0.045]], at: [0.2, 0, lift]}
      - {tube: [[-0.22, 0, 0.1], [-0.55, 0, 0.45..0.8]], radius: 0.014}
  scissor:
    parts:
      - {box: [0.15, 0.09, 0.015]}
      - {tube: [[0.02, 0, 0], [0.16, 0, lift/2], [0.02, 0, lift]], radius: 0.013, square: 1, flatten: [1, 1.8, 1], mirror: x}
      - {tube: [[-0.19, 0, lift/2], [0.24, 0, lift/2]], radius: 0.007}
      - {box: [0.07, 0.055, [lift, lift + 0.03]]}
  bottle:
    parts:
      - {box: [[-0.055, 0.09], 0.1, 0.015]}
      - {revolve: [[0.04, 0], [0.04, 0.15], [0.017, 0.17], [0.017, 0.16 + lift/3], [0.024, 0.16 + lift/3], [0.024, 0.175 + lift/3]]}
      - {tube: [[0.065, 0, 0], [0.065, 0, 0.08], [0.15, 0, 0.15]], radius: 0.012}
