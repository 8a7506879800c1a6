name: tortoise
parent: turtle
keywords: [animal, reptile, shell, land, pet]
description: A high domed shell on four stumpy legs, with a small head.
sizes: {l: 1, w: 0.72..0.88, dome: 0.36..0.5, neck: 0.12..0.3, head: 0.15..0.2, lift: 0.25, unit: 0.18..0.45}
parts:
  - {revolve: [[0.38*w, -0.08], [w/2, 0], [0.42*w, 0.5*dome], [0.24*w, 0.88*dome], [0, dome]], smooth: true, scale: [unit, l/w*unit, unit]}
  - scale: unit
    at: [0, -0.42*unit, 0]
    turn: [-35..5, 0, -25..25]
    parts:
      - {tube: [[0, 0.05, 0], [0, -neck, 0]], radius: 0.38*head}
      - {ellipsoid: [head, 1.4*head, 0.85*head], at: [0, -neck - 0.04, 0]}
  - {tube: [[0, 0.4, -0.03], [0, 0.56..0.7, -0.06]], radius: [0.045, 0.01], scale: unit}
  - {tube: [[0.25*w, 0.25, 0], [0.42*w, 0.33, -0.08], [w*(0.42..0.52), 0.25..0.45, -lift]], radius: 0.078, smooth: true, mirror: xy, vary: true, scale: unit}
variants:
  walking: {weight: 2}
  giant: {sizes: {unit: 0.9..1.3, neck: 0.3..0.42, lift: 0.3}}
  resting: {sizes: {neck: 0.05, lift: 0.1}}
  high domed: {sizes: {dome: 0.52..0.6, w: 0.72}}
