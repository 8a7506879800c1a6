name: walking frame
aliases: [zimmer frame, walker]
keywords: [medical, mobility, elderly, rollator, walking aid]
description: A waist-high tube frame on four feet or wheels, open at the back.
sizes: {h: 0.8..0.92, w: 0.5..0.6, d: 0.42..0.52}
parts:
  - {tube: [[w/2, -d/2, 0.04], [0.45*w, -0.33*d, h - 0.05], [0.45*w, -0.22*d, h], [0.45*w, 0.22*d, h], [0.45*w, 0.33*d, h - 0.05], [w/2, d/2, 0.04]], radius: 0.013, mirror: x}
  - {tube: [[0.475*w, 0.42*d, h/2], [0.475*w, -0.42*d, h/2]], radius: 0.01, mirror: x}
  - {tube: [[0.455*w, -0.35*d, 0.82*h], [0.35*w, -0.48*d, 0.82*h], [0, -0.48*d, 0.82*h]], radius: 0.012, mirror: x}
variants:
  plain: {weight: 2, parts: [{box: [0.95*w, 0.02, 0.02], at: [0, -0.42*d, h/2]}]}
  two wheels: {parts: [{cylinder: [0.125, 0.125, 0.03], turn: [0, 90, 0], at: [w/2 + 0.02, -d/2, 0.09], mirror: x}]}
  rollator: {sizes: {d: 0.6}, parts: [{cylinder: [0.2, 0.2, 0.035], turn: [0, 90, 0], at: [w/2, d/2, 0.05], mirror: xy}, {box: [0.95*w, 0.3, 0.04], at: [0, 0, h/2 + 0.03]}]}
