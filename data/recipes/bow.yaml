name: bow
aliases: [archery bow]
keywords: [weapon, archery, longbow, recurve, hunting, string]
description: A long, curved stave with a string between its tips.
sizes: {h: 0.6..0.75, d: 0.17..0.25, r: 0.014..0.02}
define:
  recurve: [{tube: [[0.85*d, 0, 0], [d, 0, 0.25*h], [0.6*d, 0, 0.6*h], [0.03*d, 0, 0.87*h], [0.15*d, 0, h]], radius: [r, r, 0.4*r], smooth: true, mirror: z}, {cylinder: [2.6*r, 2.3*r, 0.14], at: [0.87*d, 0, 0]}]
parts: [{cylinder: [0.004, 0.004, 1.8*h]}]
variants:
  recurve: {weight: 2, parts: [{use: recurve}]}
  longbow: {weight: 2, sizes: {h: 0.85..1}, parts: [{tube: [[0, 0, -0.9*h], [0.72*d, 0, -0.47*h], [d, 0, 0], [0.72*d, 0, 0.47*h], [0, 0, 0.9*h]], radius: [0.4*r, r, 1.1*r, r, 0.4*r], smooth: true}]}
  with arrow: {parts: [{use: recurve}, {revolve: [[0.015, 0], [0.005, 0.1], [0.005, 0.68], [0.014, 0.68], [0, 0.74]], turn: [0, 90, 0]}]}
  compound: {sizes: {h: 0.42..0.5}, parts: [{tube: [[0.85*d, 0, 0], [d, 0, 0.6*h], [0, 0, 0.9*h]], radius: r, square: 1, mirror: z}, {cylinder: [0.1, 0.1, 0.012], turn: [90, 0, 0], at: [0.02, 0, 0.9*h], mirror: z}, {tube: [[0, 0, -0.08], [d + 0.2, 0, -0.08]], radius: 0.008}]}
