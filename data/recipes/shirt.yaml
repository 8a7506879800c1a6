name: shirt
keywords: [clothing, top, t-shirt, blouse, polo shirt, sweater, jumper]
description: A torso-shaped garment with a neck hole and two sleeves.
sizes: {w: 0.38..0.48, d: 0.2..0.26, h: 0.62..0.74, sleeve: 0.2..0.26, drop: 35..58, wrist: 0.062}
define:
  worn:
    - {revolve: [[0.5, 0], [0.47, 0.35], [0.5, 0.7], [0.48, 0.9], [0.3, 0.97], [0.18, 1]], open: true, square: 0.2, scale: [w, d, h]}
    - {tube: [[0, 0, 0], [sleeve, 0, 0]], radius: [0.078, wrist], ends: open, turn: [0, drop, 0], at: [0.4*w, 0, 0.85*h], mirror: x}
  collar: [{cylinder: [0.17, 0.14, [0, 0.045]], taper: 0.8, wall: 0.006, turn: [15, 0, 0], at: [0, 0, h - 0.02]}]
variants:
  short sleeves: {weight: 2, parts: [{use: worn}]}
  long sleeves: {weight: 2, sizes: {sleeve: 0.55..0.62, wrist: 0.04, drop: 45..72}, parts: [{use: worn}, {use: collar}]}
  flat:
    parts: [{extrude: [[0, 0], [0.58*w, 0], [0.58*w, 0.66*h], [0.86*w, 0.57*h], [w, 0.78*h], [0.55*w, 0.96*h], [0.2*w, h], [0.12*w, 0.93*h], [0, 0.91*h]], plane: xz, depth: 0.02..0.05, mirror: x}]
  arms out: {sizes: {sleeve: 0.25|0.58, wrist: 0.05, drop: 0..15}, parts: [{use: worn}]}
  folded: {parts: [{box: [0.25, 0.33, 0.035], round: 0.014}, {ring: 0.055, radius: 0.012, at: [0, 0.1, 0.022]}]}
