name: cuboid
aliases: [rectangular prism]
keywords: [geometric solid, primitive, shape, box, rectangle]
description: A solid with six rectangular faces.
sizes: {a: 0.05..1}
variants:
  oblong: {weight: 2, parts: [{box: [a, a*(0.45..0.7), a*(0.3..0.6)]}]}
  upright: {parts: [{box: [0.45*a, a*(0.3..0.55), a]}]}
  flat: {parts: [{box: [a, a*(0.5..0.9), a*(0.12..0.25)]}]}
  near cube: {parts: [{box: [a, a*(0.8..1), a*(0.7..1)]}]}
