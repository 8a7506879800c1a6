name: ladle
aliases: [soup ladle]
parent: spoon
keywords: [utensil, kitchen, serving, soup, dipper]
description: A deep, round bowl at the end of a long, steep handle.
sizes: {r: 0.036..0.05, l: 0.24..0.32, slope: 55..80, hook: 0}
parts:
  - {revolve: [[0, -0.8*r], [0.7*r, -0.55*r], [r, 0]], wall: 0.002, smooth: true}
  - turn: [0, -slope, 0]
    at: [0.97*r, 0, -0.003]
    parts:
      - {tube: [[0, 0, 0], [0.5*l, 0, 0.008], [l, 0, 0]], radius: [0.005, 0.007, 0.011], flatten: [1, 1, 0.3..0.8], smooth: true}
      - {tube: [[l, 0, 0], [l + 0.01, 0, -0.015], [l - 0.02, 0, -0.025]], radius: 0.004, when: hook}
variants:
  steep: {weight: 2}
  lying: {weight: 2, sizes: {slope: 15..35}}
  hooked: {sizes: {slope: 80..88, hook: 1}}
  sauce: {sizes: {r: 0.025..0.03, l: 0.13..0.17, slope: 35..55}}
