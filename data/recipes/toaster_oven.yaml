name: toaster oven
aliases: [mini oven, countertop oven]
keywords: [appliance, kitchen, baking, grill, toast]
description: A small oven on feet, with a bar across its door and a column of knobs.
sizes: {w: 0.38..0.5, d: w*(0.65..0.8), h: w*(0.5..0.6)}
parts:
  - {box: [w, d, [0, h]], round: 0.012}
  - {cylinder: [0.03, 0.03, [-0.02, 0]], at: [0.42*w, 0.38*d, 0], mirror: xy}
  - {cylinder: [0.035, 0.035, 0.045], turn: [90, 0, 0], at: [0.39*w, -d/2, 0.2*h], to: [0.39*w, -d/2, 0.8*h], repeat: 3}
define:
  bar: [{tube: [[-0.4*w, 0, 0], [-0.4*w, -0.04, 0], [0.2*w, -0.04, 0], [0.2*w, 0, 0]], radius: 0.008, at: [0, -d/2, 0.82*h]}]
variants:
  low: {weight: 3, parts: [{use: bar}]}
  tall: {weight: 2, sizes: {h: w*(0.68..0.8)}, parts: [{use: bar}]}
  open: {parts: [{box: [0.7*w, [-d, 0.42*d], 0.75*h], at: [-0.1*w, 0, h/2], cut: true}, {box: [0.72*w, [-0.8*h, 0], 0.012], at: [-0.1*w, -d/2, 0.1*h]}]}
