name: trophy
aliases: [trophy cup]
keywords: [award, prize, sport, winner, cup]
description: A two-handled cup or a figure on a stem and a plinth.
sizes: {h: 0.22..0.5, r: 0.2..0.27, stem: 0.42..0.52, plinth: 0.1..0.2}
define:
  base: [{cylinder: [0.38, 0.38, [0, plinth]], square: 0|1, taper: 0.85..1}, {revolve: [[0.13, plinth], [0.035, plinth + 0.07], [0.03, stem - 0.08], [0.06, stem - 0.04], [0.03, stem + 0.02]]}]
  cup: [{revolve: [[0, stem], [0.6*r, stem + 0.08], [0.92*r, stem + 0.25], [r, 1]], wall: 0.012, smooth: true}]
  handles: [{tube: [[0.95*r, 0, 0.92], [r + 0.14, 0, 0.93], [r + 0.13, 0, 0.75], [0.65*r, 0, stem + 0.1]], radius: 0.017, smooth: true, mirror: x}]
variants:
  cup: {weight: 3, parts: [{scale: h, parts: [{use: base}, {use: cup}, {use: handles}]}]}
  lidded: {sizes: {r: 0.16..0.2, stem: 0.36}, parts: [{scale: h, parts: [{use: base}, {use: cup}, {use: handles}, {revolve: [[r, 1], [0.03, 1.1], [0.04, 1.15], [0, 1.19]]}]}]}
  wide bowl: {sizes: {r: 0.33..0.4}, parts: [{scale: h, parts: [{use: base}, {use: cup}, {use: handles}]}]}
  star: {parts: [{scale: h, parts: [{use: base}, {at: [0, 0, stem + 0.1], parts: [{extrude: [[-0.1, 0.07], [0, 0.3], [0.1, 0.07], [0, -0.03]], plane: xz, depth: 0.06, around: 5, axis: y}]}]}]}
  globe: {sizes: {stem: 0.65}, parts: [{scale: h, parts: [{use: base}, {ellipsoid: [0.36, 0.36, [0.64, 1]]}]}]}
