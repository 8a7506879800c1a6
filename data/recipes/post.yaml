name: post
keywords: [fence post, gatepost, upright, timber, stake, marker]
description: A short, sturdy upright of wood, stone or metal.
sizes: {h: 0.9..2, d: h*(0.06..0.12)}
variants:
  square:
    weight: 3
    parts:
      - {box: [d, d, [0, h]]}
      - {box: [d, d, [h, h + 0.4*d]], taper: 0.05, chance: 0.5}
  round:
    weight: 2
    parts:
      - {cylinder: [d, d, [0, h]], taper: 0.88..1}
  capped:
    weight: 2
    parts:
      - {box: [d, d, [0, h]]}
      - {box: [1.4*d, 1.4*d, [h, h + 0.25*d]]}
      - {box: [1.2*d, 1.2*d, [h + 0.25*d, h + 0.6*d]], taper: 0.1}
      - {box: [1.3*d, 1.3*d, [0, 1.2*d]], chance: 0.5}
  ball topped:
    parts:
      - {box: [d, d, [0, h]]}
      - {cylinder: [d, d, [h, h + 0.4*d]], taper: 0.3}
      - {ellipsoid: [d, d, [h + 0.2*d, h + 1.2*d]]}
  pointed stake:
    parts:
      - {revolve: [[0, 0], [d/2, 2*d], [d/2, h]], square: 0|1}
  mortised:
    parts:
      - {box: [1.2*d, 0.8*d, [0, h]]}
      - {box: [0.45*d, 1, d], at: [0, 0, 0.3*h], to: [0, 0, 0.82*h], repeat: 2|3, cut: true}
  on a plate:
    parts:
      - {cylinder: [0.6*d, 0.6*d, [0, h]]}
      - {box: [1.6*d, 1.6*d, [0, 0.012]]}
  stone pier:
    sizes: {d: h*(0.22..0.3)}
    parts:
      - {box: [d, d, [0, h]]}
      - {box: [1.25*d, 1.25*d, [h, h + 0.15*d]]}
      - {box: [1.25*d, 1.25*d, [h + 0.15*d, h + 0.45*d]], taper: 0.05}
