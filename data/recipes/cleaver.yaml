name: cleaver
aliases: [meat cleaver]
parent: knife
keywords: [utensil, kitchen, butcher, chopping, blade]
description: A heavy, broad, oblong blade with a short handle along its back.
sizes: {l: 0.15..0.21, w: 0.075..0.1, grip: 0.11..0.135}
parts: [{box: [[0, grip], [-0.028, 0], 0.02], round: 0.008}]
variants:
  butcher: {weight: 2, parts: [{box: [[-l, 0], [-w, 0], 0.004]}, {cylinder: [0.014, 0.014, 0.02], at: [0.018 - l, -0.018, 0], cut: true}]}
  curved: {parts: [{extrude: [[0, 0], [-0.6*l, 0], [-l, 0.15*w], [-l, -0.85*w], [-0.55*l, -w], [0, -0.85*w]], depth: 0.004}]}
  chinese: {sizes: {grip: 0.1, l: 0.2}, parts: [{box: [[-l, 0], [-w, 0], 0.0025]}]}
