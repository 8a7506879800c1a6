name: aerosol can
aliases: [spray can, aerosol]
parent: can
keywords: [spray paint, deodorant, hairspray, air freshener, shaving foam, packaging]
description: A tall metal cylinder with a domed shoulder and a spray button or a cap.
sizes: {r: 0.025..0.034, h: r*(4.5..6.5)}
parts:
  - {revolve: [[r, 0], [r, h], [0.88*r, h + 0.002], [0.7*r, h + 0.4*r], [0.45*r, h + 0.55*r], [0.45*r, h + 0.7*r]]}
variants:
  button: {weight: 3, parts: [{cylinder: [0.014, 0.014, [h, h + 0.7*r + 0.016]]}]}
  capped: {weight: 2, parts: [{cylinder: [1.96*r, 1.96*r, [h + 0.002, h + 1.6*r]], taper: 0.94}]}
  narrow cap: {parts: [{cylinder: [1.1*r, 1.1*r, [h, h + 1.7*r]]}]}
  with a straw:
    parts: [{cylinder: [0.016, 0.016, [h, h + 0.7*r + 0.016]]}, {tube: [[0, 0, 0], [0, -0.1, 0]], radius: 0.0015, at: [0, 0, h + 0.7*r + 0.01]}]
