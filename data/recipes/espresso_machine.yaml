name: espresso machine
parent: coffee maker
keywords: [appliance, cafe, coffee, barista, kitchen, portafilter]
description: A boxy boiler over a drip tray, with filter handles and a steam wand in front.
sizes: {w: 0.22..0.32, d: 0.28..0.38, h: 0.3..0.4, groups: 1}
parts:
  - {box: [w, d, [0, 0.06]], round: 0.008}
  - {box: [w, [-0.08*d, d/2], [0, h]], round: 0.008}
  - {box: [w, [-0.4*d, d/2], [0.66*h, h]], round: 0.012}
  - at: [-0.25*w, -0.26*d, 0.66*h]
    to: [0.25*w, -0.26*d, 0.66*h]
    repeat: groups
    parts: [{cylinder: [0.07, 0.07, [-0.07, 0]]}, {tube: [[0, 0, -0.05], [0, -0.16, -0.06]], radius: 0.012}]
  - {tube: [[0.42*w, -0.3*d, 0.68*h], [w/2 + 0.02, -0.38*d, 0.55*h], [w/2 + 0.03, -0.45*d, 0.25*h]], radius: 0.005}
variants:
  home: {weight: 3}
  cafe: {weight: 2, sizes: {w: 0.7..0.95, d: 0.5..0.58, h: 0.45..0.53, groups: 2|3}}
  with a grinder: {sizes: {w: 0.32}, parts: [{cylinder: [0.1, 0.1, [h, h + 0.07]], taper: 1.3, at: [-0.22*w, 0.2*d, 0]}]}
  slim: {sizes: {w: 0.15..0.19}}
