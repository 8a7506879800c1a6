name: croissant
keywords: [food, pastry, bakery, breakfast, crescent]
description: A ridged crescent of pastry, fat in the middle and pointed at the ends.
sizes: {r: 0.022..0.028, arc: 70..85, reach: 0.05}
parts:
  - {tube: [[0, 0, 0], [reach*sin(arc/2), reach*(cos(arc/2) - 1), -0.15*r], [reach*sin(1.25*arc), reach*(cos(1.25*arc) - 1), -0.5*r]], radius: [0.95*r, 0.75*r, 0.22*r], smooth: true, ends: round, mirror: x}
  - {ellipsoid: [1.2*r, 2.3*r, 2.1*r], scale: 1 - 0.45*f, turn: [0, 0, -0.75*arc*f], at: [reach*sin(0.75*arc*f), reach*(cos(0.75*arc*f) - 1), -0.25*r*f], repeat: 3, step: [0, 0, 0], mirror: x}
variants:
  crescent: {weight: 3}
  nearly straight: {weight: 2, sizes: {arc: 25, reach: 0.13}}
  curled: {sizes: {arc: 105..115, reach: 0.04}}
