name: spatula
aliases: [fish slice, pancake turner]
keywords: [utensil, kitchen, cooking, turner, flipper, scraper]
description: A broad, flat blade, often slotted, on a long handle.
sizes: {w: 0.07..0.095, l: 0.085..0.115, grip: 0.2..0.25, rise: 0.03..0.07}
define:
  blade: [{extrude: [[-l, -w/2], [-0.1*l, -0.42*w], [0.004, 0], [-0.1*l, 0.42*w], [-l, w/2]], depth: 0.002}]
  handle: [{tube: [[-0.005, 0, 0], [0.05, 0, 0.6*rise], [grip, 0, rise]], radius: [0.006, 0.006, 0.011, 0.012], flatten: [1, 1, 0.5], ends: round}]
variants:
  slotted: {weight: 3, parts: [{use: blade}, {box: [[-0.85*l, -0.25*l], 0.007, 0.02], at: [0, -0.24*w, 0], to: [0, 0.24*w, 0], repeat: 3|4, cut: true}, {use: handle}]}
  solid: {weight: 2, parts: [{use: blade}, {use: handle}]}
  rubber: {weight: 2, sizes: {w: 0.05..0.06, rise: 0}, parts: [{box: [[-0.085, 0], w, 0.007], corner: 0.014}, {use: handle}]}
  wooden: {parts: [{extrude: [[-l, -0.4*w], [0, -0.25*w], [0.05, -0.009], [grip, -0.012], [grip, 0.012], [0.05, 0.009], [0, 0.25*w], [-0.85*l, 0.4*w]], depth: 0.006}]}
  palette: {parts: [{box: [[-0.2, 0], 0.032, 0.002], corner: 0.014}, {box: [[-0.005, 0.12], 0.024, 0.016], round: 0.006}]}
