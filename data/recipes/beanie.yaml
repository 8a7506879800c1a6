name: beanie
aliases: [woolly hat, knit cap]
parent: hat
keywords: [headwear, winter, wool, clothing, toque, bobble hat]
description: A soft, brimless dome, often with a cuff and a bobble.
sizes: {r: 0.085..0.095, h: 0.16..0.2}
define:
  cuff: [{cylinder: [2.18*r, 2.4*r, [0, 0.045..0.065]], wall: 0.012}]
parts: [{revolve: [[r, 0], [0.98*r, 0.45*h], [0.65*r, 0.85*h], [0, h]], wall: 0.005, smooth: true, scale: [1, 1.1, 1]}]
variants:
  cuffed: {parts: [{use: cuff}]}
  bobble: {parts: [{use: cuff}, {ellipsoid: [0.07, 0.07, 0.07], at: [0, 0, h + 0.025]}]}
  skull cap: {sizes: {h: 0.12..0.15}}
  slouchy: {parts: [{ellipsoid: [0.16, 0.21, 0.13], turn: [12, 0, 0], at: [0, 0.045, 0.66*h]}]}
