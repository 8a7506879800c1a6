name: treasure chest
aliases: [pirate chest]
keywords: [game prop, pirate, loot, chest, trunk, coffer]
description: A banded box with an arched lid and a lock.
sizes: {w: 0.6..1, d: w*(0.55..0.68), h: w*(0.36..0.48), rise: d*(0.3..0.5), gape: 0, flare: 1}
define:
  arch: [{extrude: [[0, 0], [-0.05*d, 0.45*rise], [-0.22*d, 0.85*rise], [-0.5*d, rise], [-0.78*d, 0.85*rise], [-0.95*d, 0.45*rise], [-d, 0]], plane: yz, depth: span}]
parts:
  - {box: [w/flare, d/flare, [0, h]], taper: flare}
  - {box: [0.88*w, 0.82*d, [0.1*h, 2*h]], cut: true, when: gape}
  - {box: [0.07*w, (d + 0.025)/flare, [0, h]], taper: [1, flare], at: [0.32*w, 0, 0], mirror: x, when: gape == 0}
  - {box: [0.12*w, 0.04, 0.14*w], at: [0, -d/2, 0.9*h]}
  - {ring: 0.06*w, radius: 0.01, turn: [0, 90, 0], at: [w/2 + 0.005, 0, 0.6*h], mirror: x}
  - turn: [-gape, 0, 0]
    at: [0, d/2, h]
    parts:
      - {use: arch, sizes: {span: w}}
      - {use: arch, sizes: {span: 0.07*w}, scale: [1, 1.05, 1.08], at: [0.32*w, 0.025*d, 0], mirror: x}
      - {use: arch, sizes: {span: 0.9*w}, scale: [1, 0.88, 0.85], at: [0, -0.06*d, -0.004], cut: true, when: gape}
variants:
  shut: {weight: 3}
  open: {weight: 2, sizes: {gape: 60..105}}
  flared: {sizes: {flare: 1.15..1.25}}
  low lid: {sizes: {rise: 0.15*d, h: 0.5*w}}
  heaped: {sizes: {gape: 45..80}, parts: [{ellipsoid: [0.9*w, 0.85*d, 0.6*h], square: 0.3, at: [0, 0, 0.9*h]}]}
