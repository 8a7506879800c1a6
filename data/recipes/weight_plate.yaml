name: weight plate
aliases: [barbell plate]
keywords: [gym, fitness, weightlifting, disc, bumper plate]
description: A heavy disc with a raised rim and a hole in the middle.
sizes: {r: 0.12..0.225, t: 0.028..0.045, web: 0.2}
parts: [{revolve: [[0.025, -t/2], [0.05, -t/2], [0.055, -web*t], [0.84*r, -web*t], [0.87*r, -t/2], [r, -t/2], [r, t/2], [0.87*r, t/2], [0.84*r, web*t], [0.055, web*t], [0.05, t/2], [0.025, t/2]], loop: true}]
variants:
  iron: {}
  bumper: {sizes: {r: 0.225, t: 0.05..0.09, web: 0.42}}
  with grips: {sizes: {r: 0.16..0.22}, parts: [{cylinder: [0.22*r, 0.55*r, 0.1], at: [0.64*r, 0, 0], around: 3, cut: true}]}
  small: {sizes: {r: 0.08..0.11, t: 0.02, web: 0.35}}
