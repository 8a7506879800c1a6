name: fire extinguisher
aliases: [extinguisher]
keywords: [safety, fire, emergency, cylinder, office]
description: An upright bottle with a squeeze lever on top and a hose down one side.
sizes: {r: 0.07..0.09, h: r*(4.8..6)}
parts:
  - {revolve: [[r, 0], [r, h - 0.8*r], [0.85*r, h - 0.4*r], [0.5*r, h - 0.1*r], [0.018, h], [0.016, h + 0.05]]}
  - {tube: [[-0.02, 0, h + 0.05], [0.03, 0, h + 0.06], [0.11, 0, h + 0.095]], radius: 0.005, square: 1, flatten: [1, 2.4, 1]}
  - {tube: [[0, 0, h + 0.035], [0.11, 0, h + 0.02]], radius: 0.005, square: 1, flatten: [1, 2.4, 1]}
  - {cylinder: [0.032, 0.032, [0, 0.03]], turn: [90, 0, 0], at: [0, 0, h + 0.025]}
define:
  hose: [{tube: [[0, 0, h + 0.025], [-0.9*r, 0, h + 0.01], [-r - 0.025, 0, 0.75*h], [-r - 0.018, 0, 0.25*h]], radius: [0.009, 0.009, 0.009, 0.014], smooth: true}]
variants:
  hosed: {weight: 3, parts: [{use: hose}]}
  small: {weight: 2, sizes: {r: 0.04..0.055}, parts: [{tube: [[0, 0, h + 0.025], [-0.05, 0, h + 0.025]], radius: 0.009}]}
  horn: {sizes: {r: 0.055..0.075, h: r*(7..8.5)}, parts: [{tube: [[0, 0, h + 0.025], [-r - 0.02, 0, h + 0.02], [-r - 0.03, 0, h - 0.06]], radius: 0.008}, {tube: [[-r - 0.03, 0, h - 0.05], [-r - 0.06, 0, h - 0.3]], radius: [0.014, 0.04]}]}
  stout: {sizes: {r: 0.09..0.1, h: 4*r}, parts: [{use: hose}]}
