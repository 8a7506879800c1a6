name: dish
keywords: [tableware, crockery, serving, shallow, soap dish, platter]
description: A shallow, open vessel, round, oval or oblong.
sizes: {r: 0.08..0.14, h: r*(0.25..0.45), long: 1, square: 0, base: 0.55}
parts: [{revolve: [[0, 0], [base*r, 0], [(base + 2)/3*r, 0.5*h], [r, h]], wall: 0.035*r, square: square, scale: [long, 1, 1]}]
variants:
  round: {weight: 3}
  flat: {weight: 2, sizes: {h: r*(0.12..0.2)}}
  oval: {weight: 2, sizes: {long: 1.3..1.7}}
  oblong: {weight: 2, sizes: {long: 1.3..1.6, square: 0.8, base: 0.88, h: 0.5*r}}
  small: {sizes: {r: 0.035..0.06, h: r*(0.35..0.7), base: 0.7..0.95}}
  footed: {parts: [{revolve: [[0.45*r, -0.5*r], [0.12*r, -0.35*r], [0.2*r, 0]]}]}
