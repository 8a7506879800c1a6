name: hex nut
aliases: [hexagon nut]
parent: nut
keywords: [fastener, hardware, thread, bolt, lock nut]
description: A short hexagonal block round a threaded hole.
sizes: {d: 0.005..0.024, h: d*(0.7..1), flats: d*(1.45..1.75)}
define:
  hexagon:
    - {extrude: [[0.577, 0], [0.289, 0.5], [-0.289, 0.5], [-0.577, 0], [-0.289, -0.5], [0.289, -0.5]], depth: [0, 1], scale: [flats, flats, h]}
  hole:
    - {cylinder: [0.9*d, 0.9*d, 10*d]}
variants:
  hex: {weight: 3, sizes: {h: d*(0.5..1)}, parts: [{use: hexagon}, {use: hole, cut: true}]}
  locking: {parts: [{use: hexagon}, {cylinder: [0.97*flats, 0.97*flats, [h, 1.35*h]], taper: 0.88}, {use: hole, cut: true}]}
  flanged: {parts: [{use: hexagon}, {cylinder: [1.45*flats, 1.45*flats, [-0.2*d, 0.05*d]], taper: 0.85}, {use: hole, cut: true}]}
  thin: {sizes: {h: d*(0.35..0.5)}, parts: [{use: hexagon}, {use: hole, cut: true}]}
