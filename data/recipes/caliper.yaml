name: caliper
aliases: [calliper]
keywords: [tool, measuring, machinist, gauge, precision, vernier caliper]
description: A flat scale with a fixed and a sliding pair of jaws at one end.
sizes: {l: 0.2..0.24, gap: 0..0.06}
define:
  jaw: [{extrude: [[0, 0.026], [-0.006, 0.018], [-0.007, 0.008], [-0.015, 0.008], [-0.015, -0.018], [-0.005, -0.045], [0, -0.048]], depth: 0.0035}]
parts: [{box: [[0, l], 0.016, 0.003]}, {use: jaw}, {use: jaw, scale: [-1, 1, 1], at: [gap, 0, 0]}, {box: [[l, l + gap + 0.001], 0.003, 0.002]}]
variants:
  vernier: {parts: [{box: [[gap, gap + 0.055], 0.027, 0.007]}]}
  digital: {parts: [{box: [[gap + 0.005, gap + 0.07], 0.032, [-0.003, 0.012]], round: 0.003}]}
  dial: {parts: [{box: [[gap, gap + 0.06], 0.026, 0.007]}, {cylinder: [0.04, 0.04, [0, 0.015]], at: [gap + 0.035, 0, 0]}]}
