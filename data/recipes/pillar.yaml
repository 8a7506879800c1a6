name: pillar
aliases: [column]
keywords: [architecture, support, classical, doric, temple, pier]
description: A stout round or square upright, often with a base and a capital.
sizes: {h: 2.6..5, d: h*(0.1..0.2)}
define:
  slabs:
    - {box: [1.45*d, 1.45*d, [h/2 - 0.25*d, h/2]], mirror: z}
variants:
  classical:
    weight: 2
    sizes: {d: h*(0.1..0.14)}
    parts:
      - {cylinder: [d, d, h], taper: 0.82}
      - {use: slabs}
      - {ring: 0.52*d, radius: 0.13*d, at: [0, 0, h/2 - 0.36*d], mirror: z}
  square: {weight: 2, parts: [{box: [d, d*(1..1.4), h]}]}
  round: {parts: [{cylinder: [d, d, h]}]}
  pier: {parts: [{box: [d, d, h]}, {use: slabs}]}
  flared:
    parts:
      - {revolve: [[d/2, 0], [d/2, h - d], [1.1*d, h - 0.2*d], [1.1*d, h]]}
  fluted:
    weight: 2
    sizes: {d: h*(0.11..0.15)}
    parts:
      - {cylinder: [0.85*d, 0.85*d, h], taper: 0.85}
      - {tube: [[0.42*d, 0, -h/2], [0.36*d, 0, h/2]], radius: 0.08*d, around: 14}
      - {use: slabs}
  on a pedestal:
    sizes: {d: h*(0.09..0.12)}
    parts:
      - {box: [1.6*d, 1.6*d, [0, 0.22*h]]}
      - {revolve: [[0.7*d, 0.22*h], [0.5*d, 0.26*h], [0.42*d, 0.88*h], [0.8*d, 0.97*h]]}
      - {box: [1.6*d, 1.6*d, [0.97*h, h]]}
  broken:
    sizes: {h: 1.2..2.2, d: 0.45..0.7}
    parts:
      - {box: [1.4*d, 1.4*d, [0, 0.25*d]]}
      - {cylinder: [d, d, [0, h]]}
      - {box: [2, 2, [0, 2]], turn: [15..35, -20..20, 0], at: [0, 0, 0.85*h], cut: true}
