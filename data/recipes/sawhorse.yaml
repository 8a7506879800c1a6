name: sawhorse
aliases: [sawbuck]
keywords: [workshop, carpentry, trestle, support, woodworking]
description: A beam on two pairs of splayed legs.
sizes: {l: 0.8..1.15, h: 0.6..0.82, s: h*(0.25..0.36), r: 0.018..0.028}
define:
  frame:
    - {box: [l, 0.07, [h - 0.07, h]]}
    - {tube: [[0.38*l, 0.03, h - 0.02], [0.42*l, s, 0]], radius: r, square: 1, mirror: xy}
    - {box: [0.02, 1.3*s, 0.07], at: [0.41*l, 0, 0.42*h], mirror: x}
variants:
  plain: {weight: 2, parts: [{use: frame}]}
  braced: {parts: [{use: frame}, {box: [0.82*l, 0.02, 0.07], at: [0, 0.75*s, 0.3*h], mirror: y}]}
  crossed: {parts: [{tube: [[0.4*l, 1.2*s, 0], [0.4*l, -0.7*s, 1.2*h]], radius: r, square: 1, mirror: xy}, {box: [0.9*l, 0.05, 0.05], at: [0, 0, 0.76*h]}, {box: [0.8*l, 0.02, 0.07], at: [0, 0.85*s, 0.22*h], mirror: y}]}
  shelved: {parts: [{use: frame}, {box: [0.82*l, 1.1*s, 0.02], at: [0, 0, 0.47*h]}]}
