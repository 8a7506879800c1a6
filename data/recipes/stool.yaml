name: stool
parent: seat
keywords: [furniture, seating, backless, kitchen, workshop, tabouret]
description: A small seat with little or no back, on tall legs or a column, often with a footrest.
sizes:
  w: 0.3..0.42
  h: 0.6..0.82
  seat: 0.03..0.08
  leg: 0.012..0.022
  top: 0.33*w
  foot: w*(0.5..0.68)
  rung: 0.28..0.42
  reach: foot + (top - foot)*rung
define:
  round_seat:
    - {revolve: [[0.46*w, h - seat], [w/2, h - 0.7*seat], [w/2, h - 0.3*seat], [0.44*w, h]]}
  legs:
    - {tube: [[top, 0, h - seat], [foot, 0, 0]], radius: leg, around: legs}
  rungs:
    - {tube: [[reach, 0, rung*h], [reach*cos(360/legs), reach*sin(360/legs), rung*h]], radius: 0.7*leg, around: legs}
  column:
    - {revolve: [[0.55*w, 0], [0.53*w, 0.015], [0.04, 0.03..0.08], [0.027, 0.1], [0.025, h - seat]]}
    - {ring: 0.15, radius: 0.011, at: [0, -0.12*(0|1), rung*h], chance: 0.85}
variants:
  round:
    weight: 3
    sizes: {legs: 4}
    parts:
      - {use: round_seat}
      - {use: legs}
      - one_of: [{use: rungs}, {ring: reach, radius: 0.01, at: [0, 0, rung*h]}]
      - {use: rungs, sizes: {rung: 0.65, reach: foot + (top - foot)*rung}, chance: 0.3}
  square:
    weight: 3
    sizes: {top: 0.58*w, foot: w*(0.6..0.78), legs: 4}
    parts:
      - {box: [w, w, [h - seat, h]], corner: 0.02, turn: [0, 0, 45]}
      - {tube: [[top, 0, h - seat], [foot, 0, 0]], radius: leg, square: 1, around: 4}
      - {use: rungs}
      - {use: rungs, sizes: {rung: 0.6..0.85, reach: foot + (top - foot)*rung}, chance: 0.5}
  pedestal:
    weight: 3
    parts: [{use: round_seat}, {use: column}]
  three legged:
    sizes: {h: 0.35..0.7, legs: 3}
    parts: [{use: round_seat}, {use: legs}, {use: rungs, chance: 0.6}]
  low:
    sizes: {h: 0.4..0.5, legs: 4}
    parts: [{use: round_seat}, {use: legs}, {use: rungs, chance: 0.5}]
  lipped:
    parts:
      - {box: [w, w, [h - 0.04, h]], corner: 0.06}
      - {box: [w, 0.03, [0, 0.08..0.18]], round: 0.014, turn: [-15, 0, 0], at: [0, w/2 - 0.02, h - 0.02]}
      - {use: column}
  saddle:
    sizes: {w: 0.4..0.48}
    parts:
      - {extrude: [[-w/2, 0.03], [0, 0], [w/2, 0.03], [w/2, -0.02], [0, -0.04], [-w/2, -0.02]], plane: xz, depth: 0.25, at: [0, 0, h]}
      - {tube: [[0.36*w, 0.08, h - 0.02], [0.46*w, 0.17, 0]], radius: 0.018, square: 1, mirror: xy}
      - {box: [0.86*w, 0.02, 0.03], at: [0, 0.145, 0.27*h], mirror: y}
      - {box: [0.02, 0.26, 0.03], at: [0.42*w, 0, 0.42*h], mirror: x}
  low backed:
    weight: 2
    sizes: {top: 0.58*w, foot: w*(0.62..0.8), legs: 4, back: 0.2..0.38}
    parts:
      - {box: [w, w, [h - seat, h]], corner: 0.04}
      - {parts: [{use: legs}, {use: rungs}], turn: [0, 0, 45]}
      - {tube: [[0.42*w, 0.42*w, h - seat], [0.42*w, 0.52*w, h + back]], radius: leg, mirror: x}
      - {box: [w, 0.025, [h + back*(0.2..0.7), h + back]], at: [0, 0.5*w, 0]}
