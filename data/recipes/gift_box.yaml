name: gift box
aliases: [present, wrapped gift]
parent: box
keywords: [gift, birthday, christmas, ribbon, bow, wrapping]
description: A wrapped or lidded box, tied with a ribbon and a bow.
sizes: {w: 0.12..0.35, d: w, h: w*(0.7..1), square: 1}
parts:
  - {box: [w, d, [0, h]], corner: (1 - square)*0.49*w}
  - {box: [w + 0.004, 0.12*w, [0, h + 0.002]]}
  - {box: [0.12*w, d + 0.004, [0, h + 0.002]]}
  - {tube: [[0, 0, 0], [0.15*w, 0, 0.18*w], [0.3*w, 0, 0.14*w], [0.24*w, 0, 0.02*w], [0, 0, 0]], radius: 0.05*w, flatten: [0.25, 1, 0.25], smooth: true, at: [0, 0, h], around: 2|4|6}
variants:
  lidded: {weight: 2, parts: [{box: [1.06*w, 1.06*d, [0.78*h, h]]}]}
  flat: {weight: 2, sizes: {d: w*(0.6..0.9), h: w*(0.25..0.45)}}
  tall: {sizes: {w: 0.1..0.2, h: w*(1.2..2)}}
  round: {sizes: {square: 0, h: 0.6*w}}
