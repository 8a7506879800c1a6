name: test tube
keywords: [laboratory, chemistry, glassware, sample, science, centrifuge tube]
description: A slim glass tube with a rounded bottom and an open or stoppered mouth.
sizes: {r: 0.006..0.012, h: r*(12..19)}
define:
  glass: [{revolve: [[0, 0], [0.6*r, 0.2*r], [r, r], [r, h]], wall: 0.001}]
variants:
  lipped: {weight: 2, parts: [{use: glass}, {ring: 1.05*r, radius: 0.14*r, at: [0, 0, h]}]}
  corked: {parts: [{use: glass}, {cylinder: [1.8*r, 1.8*r, [h - r, h + 1.4*r]], taper: 1.3}]}
  capped: {sizes: {h: r*(10..13)}, parts: [{use: glass}, {cylinder: [2.5*r, 2.5*r, [h - 2*r, h]]}]}
  conical: {sizes: {r: 0.008..0.015, h: 0.11}, parts: [{revolve: [[0.2*r, 0], [r, 0.02], [r, h], [1.2*r, h], [1.2*r, h + 0.01]]}]}
