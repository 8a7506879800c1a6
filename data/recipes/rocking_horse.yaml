name: rocking horse
keywords: [toy, nursery, children, wooden horse, rockers]
description: A toy horse with splayed legs on two curved runners.
sizes: {s: 0.8..1.2, body: 0.09..0.11, thin: 0.9}
parts:
  - scale: s
    parts:
      - {tube: [[0.14, -0.48, 0.13], [0.14, -0.25, 0.035], [0.14, 0, 0], [0.14, 0.25, 0.035], [0.14, 0.48, 0.13]], radius: 0.02, square: 1, smooth: true, mirror: x}
      - {box: [0.3, 0.06, 0.02], at: [0, 0.28, 0.06], mirror: y}
      - {tube: [[0.04, 0.16, 0.42], [0.13, 0.28, 0.05]], radius: [0.04, 0.022], mirror: xy}
      - {tube: [[0, -0.17, 0.43], [0, 0.18, 0.43]], radius: body, ends: round}
      - {tube: [[0, -0.17, 0.45], [0, -0.27, 0.67], [0, -0.41, 0.58]], radius: [0.085, 0.06, 0.035], flatten: [thin, 1, 1], ends: round}
      - {cylinder: [0.03, 0.03, [0.7, 0.77]], taper: 0.2, at: [0.025, -0.26, 0], mirror: x}
      - {tube: [[-0.12, -0.25, 0.62], [0.12, -0.25, 0.62]], radius: 0.011}
      - {tube: [[0, 0.22, 0.47], [0, 0.33, 0.45], [0, 0.37, 0.28]], radius: [0.015, 0.03, 0.01], smooth: true}
variants:
  carved: {}
  plank: {sizes: {body: 0.04, thin: 0.25}}
  plush: {sizes: {body: 0.13, thin: 1.25, s: 0.7..0.85}}
