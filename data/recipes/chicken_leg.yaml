name: chicken leg
aliases: [chicken drumstick]
keywords: [food, meat, poultry, drumstick, fried chicken, turkey leg]
description: A club of meat that narrows to a knobbed bone.
sizes: {l: 0.11..0.14, r: l*(0.19..0.23), meat: 0.72}
parts:
  - {revolve: [[0, 0], [0.7*r, 0.07*l], [r, 0.25*l], [0.7*r, 0.7*meat*l], [0.28*r, meat*l]], smooth: true, scale: [0.85, 1, 1], turn: [0, 90, 0]}
  - {tube: [[l/2, 0, 0], [l, 0, 0]], radius: 0.05*l}
  - {ellipsoid: [0.12*l, 0.11*l, 0.11*l], at: [l, 0.04*l, 0], mirror: y}
variants:
  drumstick: {weight: 3}
  battered: {sizes: {meat: 0.95, r: 0.25*l}}
  with thigh: {parts: [{ellipsoid: [0.55*l, 0.8*l, 0.3*l], turn: [0, 0, 25], at: [0, 0.22*l, 0]}]}
  turkey: {sizes: {l: 0.2..0.25}}
