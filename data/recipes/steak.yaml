name: steak
aliases: [beefsteak]
keywords: [food, meat, beef, chop, fillet, butcher]
description: A thick, flat cut of meat with an uneven, rounded outline.
sizes: {l: 0.075..0.1, w: l*(0.6..0.75), h: 0.018..0.03}
define:
  cut: [{extrude: [[-l, 0], [-0.7*l, -0.9*w], [0, -w*(0.5..0.8)], [0.8*l, -0.55*w], [l, 0.05*w], [0.35*l, 0.75*w], [-0.55*l, w]], depth: h, smooth: true}]
variants:
  ribeye: {weight: 3, parts: [{use: cut}]}
  strip: {sizes: {w: 0.4*l}, parts: [{use: cut}]}
  fillet: {sizes: {l: 0.045, w: 0.04, h: 0.04}, parts: [{use: cut}]}
  on the bone: {parts: [{use: cut}, {tube: [[0, 0.5*w, 0], [1.8*l, 0, 0]], radius: 0.009}]}
