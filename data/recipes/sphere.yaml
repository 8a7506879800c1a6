name: sphere
aliases: [orb]
keywords: [geometric solid, primitive, shape, ball, round]
description: A perfectly round solid.
sizes: {d: 0.03..1}
parts: [{ellipsoid: [d, d, d]}]
