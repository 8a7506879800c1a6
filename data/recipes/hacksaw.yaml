name: hacksaw
parent: saw
keywords: [tool, cutting, metalwork, frame, plumbing]
description: A narrow blade stretched across a steel bow with a grip at one end.
sizes: {l: 0.28..0.32, h: 0.08..0.12}
parts:
  - {box: [[0, l], 0.002, 0.042*l]}
  - {tube: [[0, 0, -0.005], [0, 0, h], [0.87*l, 0, h], [l, 0, 0.7*h], [l, 0, -0.005]], radius: 0.028*l, flatten: [1, 0.6, 1]}
variants:
  closed grip: {weight: 2, parts: [{tube: [[0, 0, h], [-0.05, 0, 0.9*h], [-0.09, 0, -0.01], [0, 0, -0.005]], radius: [0.012, 0.017, 0.015, 0.008], flatten: [1, 0.8, 1]}]}
  pistol grip: {parts: [{tube: [[0, 0, h], [-0.04, 0, 0.8*h], [-0.08, 0, -0.015]], radius: 0.016, smooth: true, ends: round}]}
  straight grip: {parts: [{tube: [[0, 0, 0], [-0.11, 0, 0]], radius: [0.01, 0.016], ends: round}]}
  junior: {sizes: {l: 0.15, h: 0.06}, parts: [{tube: [[0, 0, h], [-0.06, 0, 0.7*h], [-0.08, 0, -0.01], [0, 0, 0]], radius: 0.004}]}
