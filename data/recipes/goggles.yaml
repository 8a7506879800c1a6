name: goggles
keywords: [eyewear, protection, safety goggles, ski goggles, swimming goggles, diving mask]
description: A wide visor or two eye cups on a strap that goes round the head.
sizes: {r: 0.075..0.088, h: 0.06..0.09, cup: 0.05..0.06, band: 5..9}
define:
  cups: [{cylinder: [cup, tall*cup, [0, 0.5*cup]], taper: 0.85, turn: [90, 0, 15], at: [0.033, -0.85*r, 0], mirror: x}]
parts: [{ring: r, radius: 0.002, scale: [1, 1.1, band]}]
variants:
  ski: {parts: [{parts: [{ring: r, radius: 0.014, sweep: 140, scale: [1.05, 1.1, h/0.028], turn: [0, 0, 200]}, {ellipsoid: [0.04, 0.1, 0.06], at: [0, -r, -h/2], cut: true}]}]}
  round cups: {parts: [{use: cups, sizes: {tall: 1}}]}
  safety: {parts: [{parts: [{box: [0.15, 0.05, h], round: 0.018}, {ellipsoid: [0.04, 0.1, 0.06], at: [0, 0, -h/2], cut: true}], at: [0, -0.85*r, 0]}]}
  swimming: {sizes: {band: 2}, parts: [{use: cups, sizes: {tall: 0.7}}]}
