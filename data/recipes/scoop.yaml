name: scoop
keywords: [utensil, kitchen, ice cream scoop, flour, ice, serving]
description: A deep trough or half ball on a short, thick handle.
sizes: {r: 0.028..0.045, l: r*(3..3.8), grip: 0.09..0.12}
variants:
  trough:
    weight: 2
    parts:
      - {revolve: [[0, 0], [0.9*r, 0], [r, 0.1*l], [r, l]], wall: 0.002, turn: [0, -90, 0]}
      - {box: [3*l, 3*r, [0, 3*r]], turn: [0, -20, 0], at: [0, 0, 0.7*r], cut: true}
      - {tube: [[0, 0, 0], [grip, 0, 0.01]], radius: 0.011, ends: round}
  ice cream:
    weight: 2
    sizes: {r: 0.024..0.03}
    parts: [{revolve: [[0, -r], [0.7*r, -0.7*r], [r, 0]], wall: 0.002, smooth: true}, {tube: [[r, 0, -0.004], [r + 0.14, 0, 0]], radius: [0.005, 0.012, 0.012], ends: round}]
  measuring: {sizes: {r: 0.018..0.03}, parts: [{revolve: [[0, -1.4*r], [0.85*r, -1.4*r], [r, 0]], wall: 0.0015}, {box: [[r, r + grip], 0.014, 0.003]}]}
  square: {parts: [{box: [[-l, 0], 2*r, [0, r]], without: [top, left]}, {tube: [[0, 0, 0.7*r], [grip, 0, r]], radius: 0.011, ends: round}]}
