name: stethoscope
keywords: [medical, doctor, heart, hospital, instrument]
description: Two ear tubes that join into a long, soft tube ending in a small disc.
sizes: {w: 0.05..0.07, sway: 0.03..0.1}
parts:
  - {tube: [[0, 0, 0], [0.7*w, 0.04, 0], [w, 0.13, 0], [0.8*w, 0.2, 0], [0.015, 0.225, 0]], radius: [0.005, 0.004, 0.0028, 0.0028], smooth: true, mirror: x}
  - {ellipsoid: [0.016, 0.013, 0.013], at: [0.015, 0.225, 0], mirror: x}
define:
  chestpiece: [{revolve: [[0.023, -0.008], [0.023, -0.002], [0.008, 0.005], [0.016, 0.015]]}]
variants:
  curled: {weight: 2, parts: [{tube: [[0, 0, 0], [0, -0.08, 0], [0.07, -0.16, 0], [0.1 + sway, -0.08, 0], [0.08 + sway, 0.08, 0]], radius: 0.005, smooth: true}, {use: chestpiece, at: [0.08 + sway, 0.09, 0]}]}
  straight: {parts: [{tube: [[0, 0, 0], [0, -0.1, 0], [sway/2, -0.25, 0], [0, -0.45, 0]], radius: 0.005, smooth: true}, {use: chestpiece, at: [0, -0.46, 0]}]}
  looped: {parts: [{tube: [[0, 0, 0], [0, -0.07, 0], [0.06, -0.15, 0], [0.12, -0.09, 0], [0.05, -0.04, 0.01], [-sway - 0.03, -0.08, 0]], radius: 0.005, smooth: true}, {use: chestpiece, at: [-sway - 0.04, -0.08, 0]}]}
