name: grate
aliases: [grating]
keywords: [drain, grid, grille, bars, sewer, floor, fireplace]
description: A flat frame filled with parallel or crossed bars.
sizes: {w: 0.3..0.7, d: w*(0.6..1), t: w*(0.04..0.08), bars: round(7..12)}
define:
  barred:
    - {box: [w, 0.05*w, t], at: [0, d/2, 0], mirror: y}
    - {box: [0.45*w/bars, d, t], at: [-0.48*w, 0, 0], to: [0.48*w, 0, 0], repeat: bars}
variants:
  drain: {weight: 2, parts: [{use: barred}, {box: [w, 0.04*w, t], chance: 0.7}]}
  grid: {weight: 2, sizes: {t: 0.03*w}, parts: [{use: barred}, {box: [w, 0.3*w/bars, t], at: [0, -d/2, 0], to: [0, d/2, 0], repeat: bars*d/w}]}
  round: {parts: [{cylinder: [w, w, t], wall: 0.07*w}, {box: [0.04*w, 0.95*w*sqrt(1 - (1.5*f - 0.75)**2), t], at: [-0.36*w, 0, 0], to: [0.36*w, 0, 0], repeat: 8}, {box: [0.95*w, 0.04*w, t]}]}
  channel: {sizes: {w: 0.5..1, d: 0.2*w, t: 0.025, bars: 20}, parts: [{use: barred}]}
  fire basket: {parts: [{tube: [[0, -0.19, 0.2], [0, -0.13, 0.09], [0, 0.13, 0.09], [0, 0.18, 0.22]], radius: 0.009, square: 1, at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: 6|8}, {tube: [[0, 0.1, 0.08], [0.48*w, 0.1, 0.08], [0.48*w, 0.1, 0]], radius: 0.009, square: 1, mirror: xy}]}
