name: soccer ball
parent: football
keywords: [sport, football, soccer, pitch, round]
description: A sphere about 22 cm across with shallow seams between its panels.
sizes: {r: 0.105..0.112}
parts: [{ellipsoid: [2*r, 2*r, 2*r]}]
variants:
  smooth: {}
  panelled: {parts: [{ring: 0.33*r, radius: 0.015*r, at: [0, 0, 0.94*r], mirror: z}, {parts: [{parts: [{ring: 0.33*r, radius: 0.015*r, at: [0, 0, 0.94*r], mirror: z}], turn: [0, 63.4, 0]}], around: 5}]}
  mini: {sizes: {r: 0.07..0.095}}
