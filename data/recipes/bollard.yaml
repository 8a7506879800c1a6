name: bollard
description: A waist-high post with a flat, domed or ball top.
sizes: {h: 0.7..1.1, d: 0.11..0.26}
variants:
  domed:
    weight: 3
    parts:
      - {cylinder: [d, d, [0, h]]}
      - {ellipsoid: [d, d, d*(0.3..1)], at: [0, 0, h]}
      - {cylinder: [1.7*d, 1.7*d, 0.02], chance: 0.5}
  cast iron:
    weight: 2
    parts:
      - {revolve: [[0.7*d, 0], [0.7*d, 0.2*h], [0.5*d, 0.25*h], [0.38*d, 0.85*h], [0.55*d, 0.88*h], [0.25*d, 0.95*h]]}
      - {ellipsoid: [0.85*d, 0.85*d, 0.85*d], at: [0, 0, 0.95*h + 0.3*d]}
  square:
    parts:
      - {box: [d, d, [0, h]]}
      - {box: [d, d, [h, h + 0.3*d]], taper: 0.1}
  mooring:
    sizes: {h: 0.4..0.6, d: 0.25..0.35}
    parts:
      - {revolve: [[0.85*d, 0], [0.85*d, 0.04], [d/2, 0.06], [0.45*d, 0.75*h], [0.75*d, 0.85*h], [0.6*d, h]]}
