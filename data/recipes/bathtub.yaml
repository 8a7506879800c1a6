name: bathtub
aliases: [bath]
keywords: [bathroom, fixture, plumbing, bathing, clawfoot, soaking]
description: A long, deep, open basin with a rim, built into a block or standing free.
sizes:
  l: 1.5..1.85
  w: 0.7..0.92
  h: 0.42..0.62
  rim: 0.05..0.11
  slope: 1.1..1.3  # How much wider the basin is at the top.
  boxy: 0.35..0.85
define:
  basin:  # A bowl of unit width and depth, with its top at z = 0.
    - {revolve: [[0, -1], [0.4/slope, -1], [0.48/slope, -0.9], [0.5/slope + 0.01, -0.7], [0.5, 0]], square: boxy}
  shell:
    - revolve: [[0, 0], [0.36/slope, 0], [0.46/slope, 0.12], [0.5/slope, 0.35], [0.5 - lip, 0.96], [0.5, 1]]
      wall: 0.02..0.05
      square: boxy
  tap:
    - tube: [[0, 0, 0], [0, 0, 0.1..0.2], [-0.14, 0, 0.12]]
      radius: 0.018
      at: [l/2 - 0.04, 0, h]
      chance: 0.5
variants:
  built in:
    weight: 3
    parts:
      - {box: [l, w, [0, h]]}
      - {use: basin, scale: [l - rim*(2..3), w - 2*rim, h*(0.8..0.95)], at: [0, 0, h], cut: true}
      - {use: tap}
  oval:
    weight: 2
    sizes: {boxy: 0..0.4, lip: 0.01..0.04, slope: 1.1..1.35, h: 0.5..0.68, w: 0.72..1}
    parts:
      - {use: shell, scale: [l, w, h]}
      - {use: tap}
  drop in:
    weight: 2
    sizes: {h: 0.4..0.55}
    parts:
      - {box: [l, w, [h - (0.02..0.06), h]], corner: 0..0.08}
      - {use: basin, scale: [l - 2*rim, w - 2*rim, h], at: [0, 0, h - 0.01]}
      - {box: [l, [-w/2, 0.02 - w/2], [0, h]], chance: 0.4}
      - {use: basin, scale: [l - 2*rim - 0.03, w - 2*rim - 0.03, h - 0.02], at: [0, 0, h], cut: true}
  claw foot:
    sizes: {boxy: 0.2..0.5, lip: 0.03..0.06, h: 0.58..0.75, foot: 0.08..0.16}
    parts:
      - {use: shell, scale: [l, w, h - foot], at: [0, 0, foot]}
      - {tube: [[0.26*l, 0.24*w, foot + 0.03], [0.3*l, 0.33*w, 0]], radius: [0.045, 0.028], mirror: xy}
      - {use: tap}
  deck:
    weight: 2
    sizes: {l: 1.6..2.1, w: 0.9..1.5, rim: 0.08..0.2, boxy: 0..0.5}
    parts:
      - one_of:
          - {box: [l, w, [0, h]], corner: 0|0|0.15}
          - {box: [l, w, [0, h]]}
          - {cylinder: [l, w, [0, h]], square: boxy}
      - {cylinder: [l - 2*rim + 0.12, w - 2*rim + 0.12, [h, h + 0.03]], square: boxy}
      - {use: basin, scale: [l - 2*rim, w - 2*rim, 0.9*h], at: [0, 0, h + 0.03], cut: true}
      - {use: tap}
  trough:
    weight: 2
    sizes: {rim: 0.03..0.09, corner: 0.02..0.25}
    parts:
      - {box: [l, w, [0, h]], corner: corner, taper: 1|1|1.12}
      - {box: [l - 2*rim, w - 2*rim, [0.04..0.1, h + 0.2]], round: 0..0.12, corner: corner - rim, cut: true}
      - {use: tap}
  corner:
    sizes: {l: 1.3..1.65, w: l*(0.7..1), boxy: 0..0.4}
    parts:
      - extrude: [[-l/2, w/2], [l/2, w/2], [l/2, 0.05*w], [0.39*l, -0.19*w], [0.19*l, -0.39*w], [-0.05*l, -w/2], [-l/2, -w/2]]
        depth: [0, h]
      - {use: basin, scale: [0.84*l, 0.78*w, 0.88*h], turn: [0, 0, 25], at: [-0.04*l, 0.04*w, h], cut: true}
  alcove:
    sizes: {h: 0.36..0.52, surround: 0.05|0.15|0.5|1.3}
    parts:
      - {box: [l, w, [0, h]]}
      - {use: basin, scale: [l - 2*rim, w - 2*rim, 0.9*h], at: [0, 0, h], cut: true}
      - {box: [l, w, [h, h + surround]], without: [front, top, bottom]}
