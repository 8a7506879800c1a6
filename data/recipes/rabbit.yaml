name: rabbit
aliases: [bunny, bunny rabbit]
keywords: [animal, pet, hare, easter, long ears]
description: A round, crouching body with big haunches, a small head, long ears and a bobtail.
sizes: {l: 0.9..1.1, w: 0.55..0.68, tilt: 10..30, ear: 0.4..0.58, back: 5..50, out: 8..28, hy: -0.46*l*cos(tilt), hz: 0.5 + 0.46*l*sin(tilt), unit: 0.24..0.36}
parts:
  - {ellipsoid: [w, 1.08*w, l], taper: 0.8, turn: [90 - tilt, 0, 0], at: [0, 0, 0.36*unit], scale: unit}
  - {ellipsoid: [0.25, 0.48, 0.46], at: [0.35*w*unit, 0.16*unit, 0.24*unit], mirror: x, scale: unit}
  - {ellipsoid: [0.13, 0.42, 0.1], at: [0.4*w*unit, 0, 0.04*unit], mirror: x, scale: unit}
  - {ellipsoid: [0.17, 0.17, 0.17], at: [0, unit*(0.5*l*cos(tilt) + 0.03), 0.18*unit], scale: unit}
  - {tube: [[0.11, 0.65*hy, hz - 0.25], [0.1, 0.7*hy - 0.05, paw], [0.1, 0.7*hy - 0.14, paw]], sizes: {paw: 0.04 + 0.4*(tilt > 55)}, radius: [0.075, 0.045], ends: round, mirror: x, scale: unit}
  - scale: unit
    at: [0, hy*unit, hz*unit]
    turn: [0, 0, -40..40]
    parts:
      - {ellipsoid: [0.31, 0.32, 0.44], taper: 0.7, turn: [105, 0, 0], at: [0, -0.05, 0]}
      - {ellipsoid: [0.06, 0.14, [0, ear]], turn: [-back*(0.7..1.2), out, 0], at: [0.07, 0.04, 0.09], mirror: x, vary: true}
variants:
  sitting: {weight: 3}
  crouching: {weight: 2, sizes: {tilt: -3..8, back: 35..70}}
  on hind legs: {sizes: {tilt: 60..75, back: 0..20}}
  lop eared: {sizes: {out: 125..150, back: 0}}
