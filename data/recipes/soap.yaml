name: soap
aliases: [soap bar, bar of soap]
keywords: [toiletry, bathroom, washing, hygiene, cake of soap]
description: A small bar with rounded edges.
sizes: {w: 0.075..0.1, d: w*(0.58..0.7), h: 0.022..0.033}
variants:
  rounded: {weight: 3, parts: [{box: [w, d, h], round: 0.35*h, corner: 0.018}]}
  oval: {weight: 2, parts: [{ellipsoid: [w, d, h], square: 0.25..0.4}]}
  cut block: {parts: [{box: [w, 1.15*d, 1.1*h], round: 0.002}]}
  round: {parts: [{box: [0.07, 0.07, h], corner: 0.034, round: 0.008}]}
