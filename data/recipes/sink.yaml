name: sink
aliases: [basin]
keywords: [fixture, plumbing, bathroom, kitchen, washing, tap]
description: A basin, often with a tap, set in a rim, a counter or a vanity, or standing on a pedestal.
sizes:
  w: 0.48..0.7
  d: 0.42..0.55
  deep: 0.13..0.21
  spout: 0.1..0.26
  square: 0..0.8
define:
  tap:
    - {tube: [[0, 0, 0], [0, 0, 0.75*spout], [0, -0.07, spout], [0, -0.16, 0.75*spout]], radius: 0.013, smooth: true}
    - {cylinder: [0.045, 0.045, [0, 0.06]], at: [0.1, 0, 0], mirror: x, chance: 0.6}
  basin:
    - {revolve: [[0.4, -deep], [0.8, -0.7*deep], [0.97, -0.25*deep], [1, 0]], square: square, scale: [w/2, d/2, 1]}
    - {box: [0.85*w, [0.15*d, d/2 + 0.04], [-0.07, 0]], corner: 0.04}
    - {use: hollow, cut: true}
    - {use: tap, at: [0, 0.43*d, 0]}
  hollow:
    - {ellipsoid: [0.86*w, 0.74*d, 1.75*deep], square: 0.8*square, at: [0, -0.06*d, 0]}
  steel_bowls:
    - {box: [[-wide/2 - 0.04 - drainer, bowls*(wide + 0.03) - wide/2 + 0.01], d, 0.008], corner: 0.03}
    - {box: [wide, d - 0.13, [-deep, 0]], corner: 0.05, step: [wide + 0.03, 0, 0], at: [0, -0.025, 0], repeat: bowls}
    - {box: [wide - 0.01, d - 0.14, [0.005 - deep, 0.1]], corner: 0.05, step: [wide + 0.03, 0, 0], at: [0, -0.025, 0], repeat: bowls, cut: true}
    - {use: tap, at: [(bowls - 1)*wide/2, d/2 - 0.04, 0], chance: 0.6}
variants:
  kitchen:
    weight: 3
    sizes: {bowls: 2|2|1, wide: 0.34..0.42, drainer: 0, spout: 0.18..0.32}
    parts: [{use: steel_bowls}]
  wall hung:
    weight: 3
    parts:
      - {use: basin}
      - {tube: [[0, 0, -deep], [0, 0, -deep - 0.18], [0, 0.08, -deep - 0.2], [0, 0.1, -deep - 0.1], [0, d/2, -deep - 0.1]], radius: 0.02, chance: 0.5}
  pedestal:
    weight: 2
    parts:
      - {use: basin}
      - {revolve: [[0.1..0.15, -0.85], [0.075..0.1, -0.55], [0.11, 0.01 - deep]], smooth: true, square: square, at: [0, 0.06, 0]}
  in a counter:
    weight: 2
    sizes: {long: w*(1.15..2.2)}
    parts:
      - {box: [long, d + 0.1, [-(0.03..0.1), 0]]}
      - {ellipsoid: [0.9*w, 0.8*d, [-deep, 0.8*deep]], square: 0.8*square, at: [0, -0.06*d, 0]}
      - {use: hollow, cut: true}
      - {box: [2, 2, [0.001, 1]], cut: true}
      - {box: [long, 0.02, [0, 0.1]], at: [0, d/2 + 0.04, 0], chance: 0.5}
      - {use: tap, at: [0, 0.43*d, 0]}
  rectangular:
    weight: 2
    sizes: {w: 0.45..0.95}
    parts:
      - {box: [w, d, [-deep, 0]], corner: 0.01..0.05}
      - {box: [w - 0.06, [0.03 - d/2, d/2 - 0.11], 2*deep - 0.05], round: 0.04, cut: true}
      - {use: tap, at: [0, d/2 - 0.05, 0]}
  vanity:
    weight: 2
    sizes: {long: w*(1..2)}
    parts:
      - {box: [long, d + 0.04, [-(0.5..0.85), 0]]}
      - {box: [long + 0.04, d + 0.08, [-0.03, 0]]}
      - {use: hollow, cut: true}
      - {use: tap, at: [0, 0.43*d, 0]}
  drop in:
    weight: 2
    sizes: {w: 0.4..0.8, d: 0.36..0.52, deep: 0.13..0.28, round: 0.03..0.1, narrow: 0.72..0.98}
    parts:
      - {box: [w + 0.06, [-d/2 - 0.03, d/2 + (0.03|0.08)], [-0.012, 0]], corner: round}
      - {box: [narrow*w, narrow*d, [-deep, 0]], taper: 1/narrow, corner: round}
      - {box: [narrow*w - 0.015, narrow*d - 0.015, [0.008 - deep, 0.002]], taper: 1/narrow, corner: round, cut: true}
      - {use: tap, at: [0, d/2 + 0.02, 0], chance: 0.3}
  oval:
    weight: 2
    sizes: {w: 0.4..0.58, d: w*(0.72..1), deep: 0.11..0.18, square: 0..0.4}
    parts:
      - {revolve: [[0, -deep], [0.45, -0.92*deep], [0.78, -0.5*deep], [0.88, -0.01], [1, 0]], wall: 0.02, square: square, scale: [w/2, d/2, 1]}
      - {use: tap, at: [0, d/2 - 0.015, 0]}
  butler:
    weight: 2
    sizes: {w: 0.42..0.85, d: 0.38..0.52, deep: 0.12..0.26, rim: 0.015..0.04}
    parts:
      - {box: [w, d, [-deep, 0]], corner: 0.02..0.07}
      - {box: [w - 2*rim, d - 2*rim, [rim - deep, 0.1]], round: 0.04, cut: true}
  on legs:
    weight: 2
    sizes: {w: 0.5..0.95, leg: 0.03..0.055}
    parts:
      - {box: [w, d + 0.06, [-(0.04|0.08|0.3), 0]], corner: 0.03}
      - {ellipsoid: [0.9*w, 0.8*d, [-deep, 0.8*deep]], square: 0.8*square, at: [0, -0.06*d, 0]}
      - {use: hollow, cut: true}
      - {box: [2, 2, [0.001, 1]], cut: true}
      - {cylinder: [leg, leg, [-0.85, -0.02]], at: [w/2 - 0.04, d/2 - 0.01, 0], mirror: xy}
      - {box: [w - 0.06, d, 0.02], at: [0, 0, -0.65], chance: 0.4}
      - {use: tap, at: [0, 0.43*d, 0]}
  with drainer:
    sizes: {bowls: 1|1|2, wide: 0.34..0.42, drainer: 0.33..0.48, spout: 0.18..0.32}
    parts: [{use: steel_bowls}]
