name: fountain
aliases: [water fountain]
keywords: [water feature, park, plaza, garden, basin, tiers]
description: A wide basin with a central column that carries smaller bowls.
sizes: {r: 0.8..2.5, rim: r*(0.18..0.28), h: r*(1..1.6), square: 0}
define:
  pool:
    - {revolve: [[0, 0], [r, 0], [r, rim], [0.88*r, rim], [0.88*r, 0.4*rim], [0, 0.4*rim]], square: square}
  tiers:
    - {revolve: [[0.2*r, 0], [0.09*r, 0.25*h], [0.05*r, 0.9*h], [0.09*r, 0.96*h], [0, 1.08*h]]}
    - {revolve: [[0.05, -0.28], [0.7, -0.2], [1, 0], [0.92, 0], [0.6, -0.1], [0, -0.12]], scale: r*(0.55 - 0.16*i), at: [0, 0, 0.48*h], step: [0, 0, 0.65*h/(tiers + 0.3)], repeat: tiers}
variants:
  two tiers:
    weight: 2
    sizes: {tiers: 2}
    parts:
      - {parts: [{use: pool}, {use: tiers}]}
  one bowl:
    weight: 2
    sizes: {tiers: 1, h: r*(0.8..1.1)}
    parts:
      - {parts: [{use: pool}, {use: tiers}]}
  garden:
    sizes: {r: 0.7..1, tiers: 3, h: 1.8*r}
    parts:
      - {use: tiers}
      - {cylinder: [0.6*r, 0.6*r, [0, 0.1]]}
  square pool:
    sizes: {square: 1}
    parts:
      - {use: pool}
      - {box: [0.35*r, 0.35*r, [0, 0.4*h]]}
      - {revolve: [[0.12*r, 0.4*h], [0.08*r, 0.8*h], [0, 0.9*h]]}
  wall:
    sizes: {r: 0.35..0.7, rim: 0.7*r}
    parts:
      - {use: pool}
      - {box: [3*r, [0, 2*r], 3*r], cut: true}
      - {box: [1.8*r, [0, 0.2*r], [0, 2.2*r]]}
      - {cylinder: [1.5*r, 1.2*r, [-0.2*r, 0]], turn: [90, 0, 0], at: [0, 0, 2.2*r]}
      - {tube: [[0, 0, 1.8*r], [0, -0.3*r, 1.7*r]], radius: 0.07*r}
  low jet:
    parts:
      - {use: pool}
      - {revolve: [[0.25*r, 0], [0.12*r, 1.3*rim], [0.03*r, 2.2*rim]]}
