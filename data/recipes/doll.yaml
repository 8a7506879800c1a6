name: doll
keywords: [toy, figure, children, rag doll, baby doll, matryoshka, action figure]
description: A small human figure with a big head, often in a flared dress.
sizes: {h: 0.25..0.45, head: 0.24..0.3, limb: 0.04, sit: 0, arms: 20..60}
define:
  figure:
    - {ellipsoid: [head, head, 1.05*head], at: [0, 0, 0.72 + 0.45*head]}
    - {ellipsoid: [5.5*limb, 4*limb, [0.35, 0.76]], square: 0.3}
    - {tube: [[0, 0, 0], [0, 0, -0.27]], radius: 0.85*limb, ends: round, turn: [0, -arms, 0], at: [2.3*limb, 0, 0.68], mirror: x}
    - {tube: [[0, 0, 0], [0.01, 0, -0.37], [0.01, -0.05, -0.38]], radius: limb, ends: round, turn: [-sit, 0, sit/6], at: [1.3*limb, 0, 0.41], mirror: x}
  dress: [{revolve: [[0.2..0.26, 0.24], [2*limb, 0.58]]}, {ellipsoid: [0.08, 0.08, 0.18], at: [0.55*head, 0.02, 0.78], mirror: x, chance: 0.6}]
variants:
  in a dress: {weight: 2, parts: [{scale: h, parts: [{use: figure}, {use: dress}]}]}
  baby: {sizes: {sit: 85, limb: 0.055, head: 0.3}, parts: [{use: figure, scale: h}]}
  fashion: {sizes: {head: 0.13, limb: 0.024, h: 0.33, arms: 12..30}, parts: [{use: figure, scale: h}]}
  nesting: {parts: [{revolve: [[0.2, 0], [0.29, 0.3], [0.24, 0.55], [0.18, 0.7], [0.17, 0.87], [0, 1]], smooth: true, scale: 0.45*h}]}
