name: flashlight
aliases: [torch, electric torch]
keywords: [light, lamp, battery, handheld, camping, tool]
description: A cylindrical grip that widens into a lamp head with a recessed lens.
sizes: {l: 0.11..0.2, r: 0.014..0.02, head: r*(1.4..1.9), neck: 0.02..0.04, rim: 0.015..0.03}
parts:
  - {revolve: [[r, 0], [r, l], [head, l + neck], [head, l + neck + rim], [0.87*head, l + neck + rim], [0.85*head, l + neck + 0.7*rim]], turn: [90, 0, 0]}
  - {box: [0.012, 0.022, 0.008], round: 0.003, at: [0, -0.8*l, r]}
variants:
  household: {weight: 3}
  pocket:
    weight: 2
    sizes: {l: 0.07..0.11, r: 0.01..0.013, head: r*(1.1..1.35), neck: 0.008}
    parts: [{box: [0.006, 0.05, 0.003], at: [0, -0.03, -r - 0.002]}, {tube: [[0, 0, 0], [0, -0.018, 0]], radius: 1.12*r}]
  baton: {sizes: {l: 0.24..0.32, r: 0.02, head: 0.029}}
  lantern:
    sizes: {l: 0.12, r: 0.04..0.05, head: 1.35*r}
    parts: [{tube: [[0, -0.01, r], [0, -0.015, r + 0.04], [0, -l, r + 0.04], [0, -l - 0.02, r]], radius: 0.011}]
  tactical: {weight: 2, sizes: {l: 0.1..0.13, r: 0.013, head: 0.018..0.022, neck: 0.012, rim: 0.035}, parts: [{tube: [[0, 0.005, 0], [0, -0.025, 0]], radius: 1.2*r}]}
  spotlight: {sizes: {l: 0.09, r: 0.035, head: 0.06..0.08, neck: 0.04}, parts: [{tube: [[0, -0.04, 0], [0, -0.01, -0.15]], radius: 0.019, ends: round}]}
