name: silo
aliases: [grain silo]
keywords: [farm, storage, grain, industrial, tank]
description: A tall storage cylinder with a domed or conical top.
sizes: {r: 2..4, h: r*(3.5..6)}
variants:
  domed:
    weight: 2
    parts:
      - {cylinder: [2*r, 2*r, [0, h]]}
      - {ellipsoid: [2*r, 2*r, 1.7*r], at: [0, 0, h]}
      - {box: [0.6, 0.5, [0, h]], at: [0, -r, 0]}
  grain bin:
    weight: 2
    sizes: {r: 3..6, h: r*(1.6..2.8)}
    parts:
      - {revolve: [[r, 0], [r, h], [0.1*r, h + 0.55*r]]}
  hopper:
    sizes: {r: 1.2..2.2, h: r*(4..5.5)}
    parts:
      - {revolve: [[0.12*r, 0.4*r], [r, 1.7*r], [r, h], [0.15*r, h + 0.5*r]]}
      - {box: [0.15, 0.15, [0, 1.9*r]], at: [r, 0, 0], around: 4}
  pair:
    parts:
      - {revolve: [[r, 0], [r, h], [0, h + 0.6*r]], at: [1.05*r, 0, 0], mirror: x}
