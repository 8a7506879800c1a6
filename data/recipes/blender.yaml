name: blender
aliases: [liquidiser, liquidizer]
keywords: [appliance, kitchen, smoothie, mixing, food processor]
description: A tall lidded jug on a motor base.
sizes: {w: 0.16..0.2, base: 0.13..0.18, jar: 0.2..0.25, r: 0.062..0.075, square: 0}
define:
  jug:
    - {revolve: [[w/2, 0], [0.48*w, 0.3*base], [0.34*w, base]], square: square}
    - {revolve: [[0.72*r, 0], [0.68*r, 0.12*jar], [r, 0.93*jar], [1.05*r, jar], [0.025, jar], [0.025, jar + 0.018]], square: square, at: [0, 0, base]}
    - {tube: [[0.92*r, 0, 0.86*jar], [r + 0.045, 0, 0.84*jar], [r + 0.035, 0, 0.35*jar], [0.72*r, 0, 0.26*jar]], radius: 0.01, at: [0, 0, base]}
    - {cylinder: [0.04, 0.04, 0.04], turn: [80, 0, 0], at: [0, -0.45*w, 0.4*base]}
variants:
  round: {weight: 2, parts: [{use: jug}]}
  square: {weight: 2, sizes: {square: 0.7}, parts: [{use: jug}]}
  bullet: {parts: [{revolve: [[0.068, 0], [0.06, base], [0.052, base], [0.05, base + 0.13], [0.03, base + 0.17]]}]}
  stick: {parts: [{revolve: [[0.033, 0], [0.03, 0.022], [0.009, 0.04], [0.009, 0.16], [0.027, 0.21], [0.022, 0.29], [0.028, 0.36], [0.012, 0.38]], scale: [1, 1, 0.9..1.1]}]}
