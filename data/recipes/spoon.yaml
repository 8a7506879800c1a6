name: spoon
keywords: [cutlery, silverware, flatware, utensil, teaspoon, tablespoon, wooden spoon]
description: A small, shallow oval bowl at the end of a slim handle.
sizes:
  r: 0.015..0.022
  oval: 1.35..1.65
  l: r*(5.5..7.5)
  deep: 0.4*r
define:
  handle:
    - {tube: [[0.95*oval*r, 0, 0], [oval*r + 0.2*l, 0, 0.07*l], [oval*r + l, 0, l*(0.02..0.12)]], radius: [0.18*r, 0.16*r, r*(0.3..0.45)], flatten: [1, 1, 0.3], smooth: true, ends: round}
parts:
  - {revolve: [[0, -deep], [0.6*r, -0.7*deep], [r, 0]], wall: 0.0012, smooth: true, scale: [oval, 1, 1]}
variants:
  table:
    weight: 3
    parts: [{use: handle}]
  soup:
    sizes: {oval: 1..1.15, deep: 0.5*r}
    parts: [{use: handle}]
  wooden:
    sizes: {r: 0.022..0.03, l: 0.2..0.27, deep: 0.25*r}
    parts: [{tube: [[0.9*oval*r, 0, 0], [l + oval*r, 0, 0.005]], radius: 0.006, ends: round}]
  ladle:
    sizes: {r: 0.035..0.048, oval: 1, deep: 0.85*r}
    parts: [{tube: [[r, 0, 0], [1.5*r, 0, 0.08], [r + (0.08..0.18), 0, 0.25]], radius: [0.005, 0.01], flatten: [0.4, 1, 0.4], smooth: true}]
  long:
    sizes: {r: 0.011..0.014, l: 0.16..0.22}
    parts: [{use: handle}]
  porcelain:
    sizes: {r: 0.021..0.025, deep: 0.6*r}
    parts: [{tube: [[0.8*oval*r, 0, -0.003], [oval*r + 0.07, 0, 0.028]], radius: [0.012, 0.007], flatten: [1, 1, 0.4], ends: round}]
