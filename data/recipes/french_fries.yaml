name: french fries
aliases: [fries]
keywords: [food, fast food, potato, chips, takeaway]
description: A sheaf of potato sticks standing in a carton, or a loose heap of them.
sizes: {w: 0.065..0.08, h: 0.075..0.1}
define:
  sheaf: [{repeat: 3, step: [0, 0.012, 0], parts: [{box: [0.008, 0.008, [0, h*(0.7..1.1)]], turn: [-6..6, 22*(f - 0.5) + (-4..4), 0], at: [-0.36*w, -0.012, 0.5*h], to: [0.36*w, -0.012, 0.5*h], repeat: 6, vary: true}]}]
variants:
  carton: {weight: 3, parts: [{box: [w, 0.035, [0, h]], taper: 1.35, corner: 0.012}, {use: sheaf}]}
  cup: {parts: [{cylinder: [0.9*w, 0.7*w, [0, h]], taper: 1.45}, {use: sheaf}]}
  heap: {parts: [{box: [0.06..0.1, 0.009, 0.009], turn: [0, -15..15, 0..180], at: [0.035*(-1..1)*(1.3 - f), 0.035*(-1..1)*(1.3 - f), 0], step: [0, 0, 0.0012], repeat: 24, vary: true}]}
