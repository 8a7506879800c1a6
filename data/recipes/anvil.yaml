name: anvil
keywords: [tool, blacksmith, forge, metalwork, smithy]
description: A flat face with a pointed horn, on a narrow waist and a wide foot.
sizes: {l: 0.3..0.4, w: 0.1..0.13, h: 0.22..0.3, horn: 0.15..0.24, face: 0.06..0.09}
parts:
  - {box: [l, w, [h - face, h]]}
  - {box: [0.4*l, 0.7*w, [0.45*h, h - face]], taper: [1.9, 1.4]}
  - {box: [0.8*l, 1.9*w, [0.03, 0.45*h]], taper: [0.5, 0.37]}
  - {box: [0.8*l, 1.9*w, [0, 0.03]]}
  - {tube: [[l/2, 0, h - face/2], [l/2 + horn, 0, h - 0.015]], radius: [face/2, 0.004]}
variants:
  london: {weight: 2, parts: [{extrude: [[-l/2, h], [-l/2 - 0.1, h], [-l/2 - 0.1, h - 0.02], [-l/2, h - face]], plane: xz, depth: w}]}
  two horns: {parts: [{tube: [[-l/2, 0, h - face/2], [-l/2 - horn, 0, h - 0.01]], radius: [face/2, 0.004], square: 1}]}
  stump mounted: {parts: [{box: [[-l/2 - 0.08, 0], w, [h - 0.04, h]]}, {cylinder: [0.45, 0.45, [-0.5..-0.3, 0]], taper: 0.9}]}
  stubby: {sizes: {l: 0.2..0.28, w: 0.11..0.14, h: 0.2..0.26, horn: 0.08..0.12, face: 0.08}}
  farrier: {sizes: {l: 0.28..0.34, w: 0.085, h: 0.2, horn: 0.24..0.3}, parts: [{box: [w, face, [l/2, l/2 + 0.16]], taper: [0.6, 0.2], turn: [90, 0, -90], at: [0, 0, h - face/2]}]}
