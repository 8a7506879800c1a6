name: pillar
aliases: [column]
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
