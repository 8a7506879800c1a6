name: turtle
keywords: [animal, reptile, shell, terrapin, sea turtle]
description: A domed shell with a small head and four short legs or flippers.
sizes: {l: 1, w: 0.72..0.88, dome: 0.26..0.36, neck: 0.12..0.3, head: 0.15..0.2, unit: 0.5..1}
parts:
  - {revolve: [[0.38*w, -0.08], [w/2, 0], [0.42*w, 0.5*dome], [0.24*w, 0.88*dome], [0, dome]], smooth: true, scale: [unit, l/w*unit, unit]}
  - scale: unit
    at: [0, -0.42*unit, 0]
    turn: [-35..5, 0, -25..25]
    parts:
      - {tube: [[0, 0.05, 0], [0, -neck, 0]], radius: 0.38*head}
      - {ellipsoid: [head, 1.4*head, 0.85*head], at: [0, -neck - 0.04, 0]}
  - {tube: [[0, 0.4, -0.03], [0, 0.56..0.7, -0.06]], radius: [0.045, 0.01], scale: unit}
variants:
  sea:
    weight: 3
    sizes: {dome: 0.17..0.25, neck: 0.1..0.18, fin: 0.5..0.7}
    parts:
      - {tube: [[0, 0, 0], [0.5*fin, -0.08, 0], [fin, 0.15, 0]], radius: [0.06, 0.11, 0.02], flatten: [1, 1, 0.25], smooth: true, turn: [0, -25..35, -25..25], at: [0.25*w*unit, -0.3*unit, -0.03*unit], mirror: x, vary: true, scale: unit}
      - {ellipsoid: [[0, 0.36], 0.17, 0.04], turn: [0, 10, 40..75], at: [0.2*w*unit, 0.33*unit, -0.04*unit], mirror: x, vary: true, scale: unit}
  land:
    weight: 2
    sizes: {unit: 0.2..0.7, dome: 0.36..0.5}
    parts:
      - {tube: [[0.25*w, 0.25, 0], [0.42*w, 0.33, -0.08], [w*(0.42..0.5), 0.25..0.45, -0.27]], radius: 0.078, smooth: true, mirror: xy, vary: true, scale: unit}
  pond:
    sizes: {unit: 0.14..0.28}
    weight: 2
    parts:
      - {tube: [[0.25*w, 0.25, -0.02], [0.52*w, 0.3..0.4, -0.04], [w*(0.55..0.72), 0.35..0.55, -0.13]], radius: [0.07, 0.05], ends: round, mirror: xy, vary: true, scale: unit}
