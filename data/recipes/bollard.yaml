name: bollard
parent: post
keywords: [street, traffic, pavement, mooring, parking]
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
  steel pipe:
    weight: 2
    sizes: {d: 0.09..0.17}
    parts:
      - {cylinder: [d, d, [0, h]]}
      - {box: [2*d, 2*d, [0, 0.015]], chance: 0.6}
  concrete:
    sizes: {d: 0.3..0.45, h: 0.5..0.8}
    parts:
      - {revolve: [[d/2, 0], [0.42*d, 0.8*h], [0.3*d, 0.95*h], [0, h]]}
  flexible:
    sizes: {d: 0.08, h: 0.7..1}
    parts:
      - {revolve: [[0.11, 0], [0.1, 0.03], [0.04, 0.07], [0.04, h - 0.03], [0, h]]}
