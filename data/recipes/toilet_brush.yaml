name: toilet brush
keywords: [bathroom, cleaning, brush, bristles, toilet]
description: A round brush on a thin handle, usually standing in a pot.
sizes: {h: 0.35..0.44, r: 0.045..0.06, pot: 0.11..0.16}
parts:
  - {tube: [[0, 0, 0.05], [0, 0, 0.72*h], [0, 0, 0.78*h], [0, 0, h]], radius: [0.005, 0.005, 0.01, 0.011], ends: round}
  - {ellipsoid: [0.072, 0.072, [0.008, 0.1]], square: 0.3}
variants:
  in a pot:
    weight: 3
    parts:
      - {revolve: [[0, 0], [r, 0], [r*(0.85..1.1), pot]], wall: 0.003}
  in a canister:
    weight: 2
    sizes: {pot: 0.18..0.26}
    parts:
      - {cylinder: [1.8*r, 1.8*r, [0, pot]], square: 0|0|0.9}
  bare: {}
  in a bowl:
    parts:
      - {revolve: [[0, 0], [r, 0], [1.25*r, 0.04], [0.8*r, pot]], wall: 0.003, smooth: true}
