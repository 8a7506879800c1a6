name: pile
aliases: [heap, mound]
keywords: [sand, dirt, gravel, rubble, debris, snow, rocks]
description: A low cone of loose material or of pieces thrown together.
sizes: {r: 0.4..2, h: r*(0.45..0.8)}
define:
  cone:
    - {revolve: [[r, 0], [0.7*r, 0.25*h], [0.3*r, 0.8*h], [0, h]], smooth: true}
variants:
  sand:
    weight: 2
    parts:
      - {use: cone, scale: [1, 0.75..1, 1]}
  lumpy:
    weight: 2
    parts:
      - {use: cone}
      - {use: cone, scale: 0.45..0.75, at: [r*(0.3..0.55), 0, 0], around: 4, vary: true}
  rocks:
    weight: 2
    parts:
      - {use: cone, scale: 0.75}
      - {box: [r*(0.25..0.45), r*(0.22..0.35), r*(0.18..0.3)], sizes: {out: sqrt(f)}, round: 0.04*r, turn: [0..90, 0..90, 0..90], at: [0.85*r*out*cos(137*i), 0.85*r*out*sin(137*i), 0.1*r + 0.8*h*(1 - out)], repeat: 26, vary: true}
  bricks:
    sizes: {r: 0.45..0.7}
    parts:
      - {use: cone, scale: 0.65}
      - {box: [0.22, 0.1, 0.065], sizes: {out: sqrt(f)}, turn: [-35..35, -35..35, 0..180], at: [0.8*r*out*cos(137*i), 0.8*r*out*sin(137*i), 0.04 + 0.7*h*(1 - out)], repeat: 36, vary: true}
  planks:
    sizes: {r: 0.7..1.4}
    parts:
      - {box: [r*(1.3..2), 0.15*r, 0.035*r], turn: [-12..12, -10..10, 0..180], at: [r*(-0.25..0.25), r*(-0.25..0.25), 0.03*r*i], repeat: 12, vary: true}
  low mound:
    sizes: {h: r*(0.25..0.4)}
    parts:
      - {use: cone, scale: [1.4, 1, 1]}
