name: dress
aliases: [gown, frock]
keywords: [clothing, fashion, skirt, wedding dress, robe]
description: A fitted bodice over a skirt that widens to the hem.
sizes: {l: 0.5..0.65, hem: 0.28..0.38, hip: 0.19, waist: 0.125..0.145}
define:
  straps: [{ring: 0.085, radius: 0.004, sweep: 180, scale: [1, 1.5, 4], turn: [90, 0, 90], at: [0.1, 0, 0.26], mirror: x}]
parts: [{revolve: [[hem, -l], [0.45*hem + 0.6*hip, -0.55*l], [hip, -0.15], [waist, 0], [0.17, 0.19], [0.155, 0.28]], open: true, smooth: true, scale: [1, 0.74, 1]}]
variants:
  flared: {parts: [{use: straps}]}
  ball gown: {sizes: {l: 1..1.1, hem: 0.5..0.7, hip: 0.26}}
  sheath: {sizes: {l: 0.55..0.95, hem: 0.17..0.2}, parts: [{use: straps}]}
  sleeved:
    sizes: {l: 0.6..1.05}
    parts: [{revolve: [[0.155, 0.28], [0.16, 0.35], [0.07, 0.4]], open: true, scale: [1, 0.74, 1]}, {tube: [[0, 0, 0], [0.2|0.55, 0, 0]], radius: [0.06, 0.045], turn: [0, 45..65, 0], at: [0.15, 0, 0.33], mirror: x}]
