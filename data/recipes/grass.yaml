name: grass
aliases: [grass tuft]
parent: plant
keywords: [lawn, meadow, blades, weeds, reeds, vegetation]
description: A tuft of thin blades that lean outwards.
sizes: {h: 0.12..0.55, patch: h*(0.05..0.15), spread: 0.6}
define:
  blade:
    - {tube: [[0, 0, 0], [0.3*out, 0, 0.6*up], [out, 0, up]], sizes: {out: h*spread*(0.15..1), up: h*(0.5..1)}, radius: [0.018*h, 0.016*h, 0.002*h], flatten: [0.15, 1, 0.15], smooth: true}
variants:
  tuft:
    weight: 3
    parts:
      - {use: blade, at: [patch*(0..1), 0, 0], around: 22..34, vary: true}
  patch:
    weight: 2
    sizes: {patch: h*(0.8..1.4), spread: 0.35}
    parts:
      - {use: blade, turn: [0, 0, 0..360], at: [patch*sqrt(0..1), 0, 0], around: 50, vary: true}
  tall:
    sizes: {h: 0.7..1.5, spread: 0.28}
    parts:
      - {use: blade, at: [patch*(0..1), 0, 0], around: 24, vary: true}
  seeding:
    sizes: {h: 0.5..1.1}
    parts:
      - {use: blade, scale: [1, 1, 0.65], around: 20, vary: true}
      - {tube: [[0, 0, 0], [h*(0.05..0.25), 0, h*(0.9..1.2)]], radius: [0.004*h, 0.004*h, 0.004*h, 0.004*h, 0.02*h, 0.004*h], around: 6, vary: true}
