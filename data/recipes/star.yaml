name: star
keywords: [symbol, icon, shape, decoration, christmas, award]
description: A flat or ridged figure with five or more points.
sizes: {r: 0.04..0.25, points: 5, inner: 0.39..0.52, t: 0.15..0.35, a: inner*sin(180/points), b: inner*cos(180/points)}
define:
  flat: [{extrude: [[0, 0], [a, b], [0, 1], [-a, b]], plane: xz, depth: t, around: points, axis: y}]
  five: [{extrude: [[0, 1], [0.588*inner, 0.809*inner], [0.951, 0.309], [0.951*inner, -0.309*inner], [0.588, -0.809], [0, -inner], [-0.588, -0.809], [-0.951*inner, -0.309*inner], [-0.951, 0.309], [-0.588*inner, 0.809*inner]], depth: [0, t], taper: peak, mirror: z}]
variants:
  flat: {weight: 2, parts: [{use: five, sizes: {peak: 1, t: 0.06..0.17}, scale: r, turn: [90, 0, 0]}]}
  ridged: {weight: 2, parts: [{use: five, sizes: {peak: 0.01}, scale: r, turn: [90, 0, 0]}]}
  plump: {parts: [{scale: r, parts: [{tube: [[0, 0, 0], [0, 0, 0.88]], radius: [0.45, 0.12], flatten: [1, 0.65, 1], ends: round, around: 5, axis: y}]}]}
  many pointed: {sizes: {points: 6|8, inner: 0.5..0.58}, parts: [{use: flat, scale: r}]}
  sparkle: {sizes: {points: 4, inner: 0.3}, parts: [{use: flat, scale: r}]}
  lying: {parts: [{use: five, sizes: {peak: 0.75, t: 0.12}, scale: r}]}
