name: mug
aliases: [coffee mug]
parent: cup
keywords: [tableware, drinkware, coffee, tea, ceramic, kitchen]
description: A thick-walled, straight-sided cup with a large handle.
sizes:
  r: 0.037..0.05
  h: r*(2..2.7)
  base: r
  belly: r
  reach: r*(0.6..0.95)
parts:
  - one_of:
      - {tube: [[0.95*r, 0, 0.82*h], [r + 0.75*reach, 0, 0.8*h], [r + reach, 0, 0.52*h], [r + 0.6*reach, 0, 0.27*h], [0.9*base, 0, 0.2*h]], radius: 0.005..0.008, flatten: [1, 1.5, 1], smooth: true}
      - {tube: [[0.95*r, 0, 0.82*h], [r + 0.85*reach, 0, 0.8*h], [r + 0.85*reach, 0, 0.3*h], [0.95*base, 0, 0.2*h]], radius: 0.005..0.008, flatten: [1, 1.5, 1]}
  - {revolve: [[0, 0], [0.9*base, 0], [base, 0.06*h], [(base + 2*belly)/3, 0.25*h], [belly, 0.55*h], [r, h]], wall: 0.003..0.006}
variants:
  straight:
    weight: 4
  tapered:
    weight: 2
    sizes: {h: r*(2.3..3.2), base: r*(0.65..0.8), belly: 0.45*base + 0.55*r}
  barrel:
    sizes: {base: 0.85*r, belly: r*(1.08..1.18)}
  squat:
    sizes: {h: r*(1.5..1.9), base: r*(0.8..1)}
  tankard:
    sizes: {h: r*(2.8..3.5), base: 1.12*r, belly: 1.05*r, reach: r}
  rounded:
    sizes: {r: 0.045..0.055, h: r*(1.6..2), base: 0.6*r, belly: r}
