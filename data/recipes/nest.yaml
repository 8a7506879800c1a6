name: nest
aliases: [bird nest]
keywords: [bird, twigs, eggs, tree, nature]
description: A shallow, thick-rimmed bowl of twigs, often holding eggs.
sizes: {r: 0.06..0.15, h: r*(0.5..0.8), eggs: 0}
parts:
  - {revolve: [[0, 0], [0.6*r, 0.1*h], [0.9*r, 0.7*h]], wall: 0.18*r, smooth: true}
  - {ring: 0.82*r, radius: 0.2*r, at: [0, 0, 0.75*h]}
  - {tube: [[0, -0.6*r, 0], [0.1*r, 0, 0], [0, 0.6*r, 0]], radius: 0.025*r, turn: [-25..25, 0, -15..15], at: [r*(0.8..1), 0, h*(0.4..1.05)], around: 24, vary: true}
  - {ellipsoid: [0.38*r, 0.5*r, 0.38*r], at: [0.27*r, 0, 0.55*h], around: eggs}
variants:
  with eggs: {weight: 2, sizes: {eggs: 3}}
  empty: {weight: 2}
  deep: {sizes: {h: r*(1..1.2)}}
  platform: {sizes: {r: 0.35..0.7, h: 0.35*r}}
