name: satellite
keywords: [space, orbit, spacecraft, solar panels, probe]
description: A compact body with a dish, between long flat solar wings.
sizes: {w: 1.2..2.5, wing: w*(2..4), tilt: 0..60}
define:
  wings:
    - turn: [tilt, 0, 0]
      parts:
        - {box: [[0.9*w, 0.9*w + wing], w*(0.8..1.1), 0.04], mirror: x}
        - {tube: [[-w, 0, 0], [w, 0, 0]], radius: 0.04*w}
  dish:
    - {revolve: [[0, 0], [0.3*w, 0.06*w], [0.5*w, 0.2*w]], open: true}
    - {tube: [[0, 0, -0.2*w], [0, 0, 0.45*w]], radius: 0.025*w}
parts:
  - {use: wings}
variants:
  box:
    weight: 2
    parts:
      - {box: [w, w, 1.3*w]}
      - {use: dish, at: [0, 0, 0.8*w]}
  cylinder:
    weight: 2
    parts:
      - {tube: [[0, -1.2*w, 0], [0, 1.2*w, 0]], radius: [0.35*w, 0.35*w, 0.5*w, 0.5*w]}
      - {use: dish, turn: [90, 0, 0], at: [0, -1.3*w, 0]}
  four wings:
    sizes: {tilt: 0}
    parts:
      - {box: [w, w, w]}
      - {use: wings, turn: [0, 0, 90]}
