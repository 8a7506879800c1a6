name: rocket
aliases: [space rocket, rocket ship]
keywords: [space, launch vehicle, spacecraft, booster, spaceship]
description: A long cylinder with a pointed nose, and fins or boosters round its tail.
sizes: {r: 0.5, h: 7..14, nose: 1.3..2.6, fin: 0.6..1.1, unit: 2..5}
define:
  stage:
    - {revolve: [[0.6*r, -0.5], [0.35*r, 0], [r, 0], [r, h], [0.8*r, h + 0.4*nose], [0.45*r, h + 0.75*nose], [0, h + nose]]}
  fins:
    - {extrude: [[0.5*r, 0.1], [r + fin, -0.3], [r + fin, 0.5*fin], [0.5*r, 2.2*fin]], plane: xz, depth: 0.06, around: 3|4|4}
variants:
  finned: {weight: 2, parts: [{use: stage, scale: unit}, {use: fins, scale: unit}]}
  boosters:
    weight: 2
    parts: [{use: stage, scale: unit}, {use: stage, scale: [0.65*unit, 0.65*unit, unit*(0.35..0.65)], at: [1.6*r*unit, 0, 0], around: 2|2|4}]
  staged:
    parts:
      - {revolve: [[r, 0], [r, 0.55*h], [0.68*r, 0.62*h], [0.68*r, 0.85*h], [0.4*r, 0.92*h], [0.4*r, h], [0, h + 0.7]], scale: unit}
      - {use: fins, scale: 0.6*unit}
  guided:
    sizes: {unit: 0.2..0.5}
    parts: [{use: stage, scale: unit}, {use: fins, scale: unit}, {use: fins, scale: 0.7*unit, at: [0, 0, unit*(h*(0.5..0.85))]}]
  streamlined:
    sizes: {h: 3.5..5.5}
    parts:
      - {revolve: [[0.55*r, 0], [1.15*r, 0.35*h], [r, 0.7*h], [0, h]], smooth: true, scale: unit}
      - {use: fins, scale: [0.85*unit, 0.85*unit, 0.9*unit], at: [0, 0, -0.2*unit]}
