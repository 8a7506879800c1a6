name: shopping basket
parent: basket
keywords: [shop, supermarket, retail, groceries, plastic, wire]
description: A tapering, slotted oblong basket with folding handles.
sizes: {w: 0.42..0.5, d: 0.29..0.34, h: 0.2..0.25, lift: 80}
define:
  handles: [{tube: [[0, -d/2, 0], [0.16, -0.42*d, 0], [0.16, 0.42*d, 0], [0, d/2, 0]], radius: 0.007, turn: [0, -lift, 0], at: [0.05, 0, h], mirror: x}]
  plastic:
    - {box: [0.82*w, 0.82*d, [0, h]], taper: 1.22, corner: 0.03, without: [top]}
    - {box: [0.022, 1.2*d, [0.18*h, 0.78*h]], at: [-0.32*w, 0, 0], to: [0.32*w, 0, 0], repeat: 7, cut: true}
variants:
  handles up: {weight: 2, sizes: {lift: 85..105}, parts: [{use: plastic}, {use: handles}]}
  handles down: {weight: 2, sizes: {lift: 0..10}, parts: [{use: plastic}, {use: handles}]}
  wire:
    sizes: {lift: 10|100}
    parts:
      - {tube: [[0, d/2, 0], [w/2, d/2, 0], [w/2, -d/2, 0], [-w/2, -d/2, 0], [-w/2, d/2, 0], [0, d/2, 0]], radius: 0.003, scale: 0.82 + 0.18*f, at: [0, 0, 0], to: [0, 0, h], repeat: 4}
      - {tube: [[0, -d/2, h], [0, -0.41*d, 0], [0, 0.41*d, 0], [0, d/2, h]], radius: 0.002, at: [-0.4*w, 0, 0], to: [0.4*w, 0, 0], repeat: 11}
      - {tube: [[-w/2, 0, h], [-0.41*w, 0, 0], [0.41*w, 0, 0], [w/2, 0, h]], radius: 0.002, at: [0, -0.35*d, 0], to: [0, 0.35*d, 0], repeat: 6}
      - {use: handles}
  one handle: {parts: [{use: plastic}, {tube: [[-w/2, 0, h], [-0.35*w, 0, h + 0.15], [0.35*w, 0, h + 0.15], [w/2, 0, h]], radius: 0.01}]}
