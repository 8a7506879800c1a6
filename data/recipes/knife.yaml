name: knife
keywords: [cutlery, blade, utensil, cutting, kitchen, hunting knife, combat knife]
description: A thin, flat blade in line with a thicker handle.
sizes:
  l: 0.16..0.24
  w: 0.035..0.052
  grip: 0.1..0.13
  thick: 0.014..0.02
define:
  pointed:
    - {extrude: [[0, 0], [-0.65*l, 0], [-l, -w*(0.15..0.5)], [-0.8*l, -0.72*w], [-0.45*l, -0.96*w], [0, -w]], depth: 0.002}
parts:
  - {box: [[0, grip], [-0.022, 0], thick], round: 0.006}
variants:
  chef:
    weight: 3
    parts: [{use: pointed}]
  table:
    weight: 2
    sizes: {l: 0.1..0.125, w: 0.018..0.023, thick: 0.005..0.009}
    parts: [{extrude: [[0, 0], [-0.96*l, 0], [-l, -0.3*w], [-0.9*l, -0.75*w], [-0.6*l, -w], [0, -0.8*w]], depth: 0.0018}]
  paring:
    sizes: {l: 0.08..0.14, w: 0.018..0.026}
    parts: [{use: pointed}]
  cleaver:
    sizes: {l: 0.15..0.2}
    parts: [{box: [[-l, 0], [-(0.07..0.1), 0], 0.003]}]
  hunting:
    sizes: {l: 0.12..0.19, w: 0.026..0.036}
    parts: [{use: pointed}, {box: [0.007, 0.06, 0.02], round: 0.003, at: [0, -0.013, 0]}]
  bread:
    sizes: {l: 0.2..0.26, w: 0.024..0.032}
    parts: [{extrude: [[0, 0], [-0.9*l, 0], [-0.98*l, -0.4*w], [-l, -w], [0, -w]], depth: 0.002}]
  curved:
    sizes: {l: 0.12..0.2, w: 0.022..0.032}
    parts: [{extrude: [[0, 0], [-0.55*l, 0], [-l, 0.7*w], [-0.85*l, -0.3*w], [-0.55*l, -w], [0, -0.8*w]], depth: 0.003}]
