name: i beam
aliases: [h beam, rsj]
keywords: [steel, structure, construction, joist, section, beam]
description: A long, straight section of two parallel flanges joined by a thin web.
sizes: {h: 0.2..0.4, w: h*(0.45..0.65), l: h*(3..10), t: h*(0.04..0.08)}
parts:
  - {box: [l, w, t], at: [0, 0, h/2], mirror: z}
  - {box: [l, 0.65*t, h]}
variants:
  narrow flange: {weight: 3}
  wide flange: {weight: 2, sizes: {w: h*(0.85..1.05)}}
  cellular: {parts: [{cylinder: [0.6*h, 0.6*h, w], turn: [90, 0, 0], at: [0.6*h - l/2, 0, 0], to: [l/2 - 0.6*h, 0, 0], repeat: l/h, cut: true}]}
  stiffened: {parts: [{box: [0.7*t, w, h], at: [-l/2, 0, 0], to: [l/2, 0, 0], repeat: 2..6}]}
  stub: {sizes: {l: h*(1.2..3), w: h*(0.6..1)}}
