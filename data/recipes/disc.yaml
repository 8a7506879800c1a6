name: disc
aliases: [disk]
keywords: [geometric solid, primitive, shape, circle, flat, round]
description: A thin, flat, round plate.
sizes: {d: 0.04..0.5, t: d*(0.02..0.07)}
variants:
  plain: {weight: 2, parts: [{cylinder: [d, d, t]}]}
  thick: {parts: [{cylinder: [d, d, d*(0.1..0.22)]}]}
  pierced: {parts: [{cylinder: [d, d, t/2], wall: d*(0.38..0.45)}]}
  lens: {parts: [{ellipsoid: [d, d, d*(0.1..0.2)]}]}
