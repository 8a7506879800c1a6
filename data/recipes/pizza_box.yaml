name: pizza box
parent: box
keywords: [packaging, takeaway, delivery, cardboard, pizza]
description: A flat, square card box with a hinged lid.
sizes: {w: 0.28..0.42, h: 0.038..0.048}
define:
  opened:
    - {box: [w, w, [0, h]], without: [top]}
    - {box: [w, [-w, 0], [-0.9*h, 0]], without: [bottom, back], turn: [-lift, 0, 0], at: [0, w/2, h]}
    - {cylinder: [0.92*w, 0.92*w, [0, 0.015]], chance: 0.5}
variants:
  closed: {weight: 4, parts: [{box: [w, w, [0, h]]}]}
  open: {weight: 2, parts: [{use: opened, sizes: {lift: 85..120}}]}
  ajar: {parts: [{use: opened, sizes: {lift: 15..45}}]}
