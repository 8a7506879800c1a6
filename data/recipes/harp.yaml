name: harp
keywords: [musical instrument, strings, orchestra, celtic harp, lyre]
description: A triangular frame of pillar, curved neck and sound box, filled with strings.
sizes: {h: 1.65..1.85, bow: 0}
define:
  frame:
    - scale: h
      parts:
        - {tube: [[0, 0, 0], [0, -bow - 0.02, 0.5], [0, -0.03, 1]], radius: 0.024, smooth: true}
        - {tube: [[0, 0.05, 0.03], [0, 0.5, 0.78]], radius: [0.075, 0.025], flatten: [1.2, 0.8, 0.8]}
        - {tube: [[0, -0.03, 0.97], [0, 0.12, 0.95], [0, 0.3, 0.8], [0, 0.44, 0.83], [0, 0.5, 0.77]], radius: 0.032, flatten: [0.6, 1, 1], smooth: true}
        - {tube: [[0, 0.05 + 0.36*f, 0.05 + 0.6*f], [0, 0.05 + 0.36*f, 0.96 - 0.17*f]], radius: 0.002, repeat: 14}
        - {cylinder: [0.24, 0.26, [0, 0.05]], at: [0, 0.04, 0]}
variants:
  concert: {weight: 2, parts: [{use: frame}]}
  celtic: {sizes: {h: 0.9..1.35, bow: 0.08..0.13}, parts: [{use: frame}]}
  lyre:
    parts:
      - {tube: [[0, 0, 0.04], [0.13, 0, 0.1], [0.16, 0, 0.24], [0.1, 0, 0.42], [0.15, 0, 0.55]], radius: [0.045, 0.012], flatten: [1, 0.6, 1], smooth: true, mirror: x}
      - {box: [0.28, 0.018, 0.018], at: [0, 0, 0.47]}
      - {box: [0.003, 0.003, [0.05, 0.47]], at: [-0.06, 0, 0], to: [0.06, 0, 0], repeat: 7}
