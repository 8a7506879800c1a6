name: rotary phone
aliases: [rotary telephone, dial telephone]
parent: phone
keywords: [electronics, vintage, landline, desk, receiver]
description: A sloping body with a round dial and a receiver lying across the top.
sizes: {w: 0.13..0.16, d: 0.18..0.22, h: 0.075..0.1, lift: 0.03}
parts:
  - {box: [w, d, [0, h]], round: 0.015, taper: [0.75, 0.45]}
  - {cylinder: [0.085, 0.085, 0.025], turn: [55, 0, 0], at: [0, -0.35*d, 0.58*h]}
  - {box: [0.012, 0.03, [0, h + lift]], at: [0.035, 0.01, 0], mirror: x}
  - {tube: [[0, 0.01, h + lift + 0.008], [0.05, 0.01, h + lift + 0.005], [0.088, 0.01, h + lift - 0.008]], radius: 0.013, smooth: true, ends: round, mirror: x}
  - {cylinder: [0.06, 0.06, 0.035], taper: 0.5, at: [0.088, 0.01, h + lift - 0.025], mirror: x}
variants:
  desk: {weight: 2}
  tall cradle: {sizes: {lift: 0.06..0.1, d: 0.15..0.17}}
  corded: {parts: [{tube: [[-0.1, 0.01, h], [-0.15, -0.03, 0.02], [-0.12, -0.09, 0.006], [-0.05, -0.04, 0.01]], radius: 0.006, smooth: true}]}
