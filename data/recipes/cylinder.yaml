name: cylinder
keywords: [geometric solid, primitive, shape, round, column]
description: A round solid with straight sides and flat ends.
sizes: {d: 0.03..0.6}
variants:
  upright: {weight: 3, parts: [{cylinder: [d, d, d*(1.3..2.2)]}]}
  square: {weight: 2, parts: [{cylinder: [d, d, d*(0.9..1.1)]}]}
  long: {parts: [{cylinder: [d, d, d*(2.4..4.5)]}]}
  squat: {parts: [{cylinder: [d, d, d*(0.4..0.75)]}]}
  hollow: {parts: [{cylinder: [d, d, d*(1..2.2)], wall: d*(0.04..0.2)}]}
