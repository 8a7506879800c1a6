name: jacket
keywords: [clothing, outerwear, coat, blazer, hoodie, parka]
description: A thick, long-sleeved garment with a collar or a hood.
sizes: {w: 0.44..0.52, d: 0.26..0.32, h: 0.64..0.76, hem: 0.48, drop: 50..75, arm: 0.085}
define:
  collar: [{ring: 0.085, radius: 0.014, sweep: 280, scale: [1, 1, 2.5], turn: [0, 0, -50], at: [0, 0, h]}]
parts:
  - {revolve: [[hem*w, 0], [0.48*w, h - 0.42], [0.5*w, h - 0.2], [0.47*w, h - 0.08], [0.3*w, h - 0.02], [0.17*w, h]], open: true, square: 0.2, scale: [1, d/w, 1]}
  - {tube: [[0, 0, 0], [0.3, 0.01, 0.01], [0.6, -0.05, 0]], radius: [arm, 0.85*arm, 0.05], smooth: true, turn: [0, drop, 0], at: [0.42*w, 0, h - 0.11], mirror: x}
variants:
  collared: {parts: [{use: collar}]}
  hooded: {parts: [{ellipsoid: [0.25, 0.26, 0.28], at: [0, 0.04, h + 0.07]}, {ellipsoid: [0.19, 0.3, 0.22], at: [0, -0.04, h + 0.07], cut: true}]}
  open front: {parts: [{box: [0.05, [-0.3, -0.03], [-0.01, h + 0.01]], taper: [3, 1], cut: true}, {use: collar}]}
  long coat: {sizes: {h: 0.95..1.2, hem: 0.62}, parts: [{use: collar}]}
  arms out: {sizes: {drop: 5..35}, parts: [{use: collar}]}
