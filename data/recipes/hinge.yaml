name: hinge
keywords: [hardware, ironmongery, door, pivot, leaf, butt hinge]
description: Two thin leaves with screw holes, joined along a pin.
sizes: {h: 0.07..0.1, w: h*(0.3..0.5), t: 0.002..0.003, fold: 0|0|(20..100), tip: 1, pin: 0.009..0.013}
define:
  leaf:
    - {extrude: [[0, -h/2], [w, -tip*h/2], [w, tip*h/2], [0, h/2]], plane: xz, depth: t}
    - {cylinder: [0.007, 0.007, 0.02], turn: [90, 0, 0], at: [0.65*w, 0, -0.35*h], to: [0.65*w, 0, 0.35*h], repeat: 3, cut: true, when: tip == 1}
    - {cylinder: [0.007, 0.007, 0.02], turn: [90, 0, 0], at: [0.2*w, 0, 0], to: [0.85*w, 0, 0], repeat: 3, cut: true, when: tip < 1}
parts:
  - {cylinder: [pin, pin, 0.19*h], at: [0, -0.3*pin, -0.4*h], to: [0, -0.3*pin, 0.4*h], repeat: 5}
  - {use: leaf}
variants:
  butt: {weight: 4, parts: [{use: leaf, turn: [0, 0, 180 + fold]}]}
  strap: {sizes: {h: 0.04..0.05, w: 0.09..0.15, tip: 0.3}, parts: [{use: leaf, turn: [0, 0, 180 + fold]}]}
  tee: {sizes: {h: 0.045, w: 0.12..0.2, tip: 0.3}, parts: [{use: leaf, sizes: {h: 0.09, w: 0.03, tip: 1}, turn: [0, 0, 180 + fold]}]}
  piano: {sizes: {h: 0.2..0.35, w: 0.02, pin: 0.006}, parts: [{use: leaf, turn: [0, 0, 180 + fold]}]}
  folded: {sizes: {fold: 80..140}, parts: [{use: leaf, turn: [0, 0, 180 + fold]}]}
  finial: {parts: [{use: leaf, turn: [0, 0, 180 + fold]}, {ellipsoid: [1.2*pin, 1.2*pin, 1.8*pin], at: [0, -0.3*pin, h/2 + 0.6*pin], mirror: z}]}
