name: envelope
keywords: [stationery, mail, post, letter, paper]
description: A flat paper pocket with a pointed or straight flap.
sizes: {w: 0.16..0.23, h: w*(0.62..0.72), t: 0.002, flap: 0.5*h, lift: 3..10}
parts:
  - {box: [w, [-h, 0], t]}
  - {extrude: [[-w/2, 0], [0, -flap], [w/2, 0]], depth: 0.0005, turn: [-lift, 0, 0], at: [0, 0, t/2]}
variants:
  shut: {}
  open: {sizes: {lift: 140..180}}
  business: {sizes: {w: 0.22..0.24, h: 0.11}}
  padded: {sizes: {w: 0.2..0.27, h: 1.35*w, flap: 0.05}, parts: [{ellipsoid: [w, [-h, 0], 0.022], square: 0.7}]}
