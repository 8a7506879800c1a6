name: kick scooter
aliases: [push scooter]
parent: scooter
keywords: [toy, ride, child, e-scooter, two wheels]
description: A low footboard between small wheels, with a tall steering column and handlebars.
sizes: {base: 0.55..0.75, r: 0.055..0.1, h: 0.75..1, bar: 0.17..0.25, deck: 0.1..0.14, stem: 0.017, tyre: 0.03}
parts:
  - {cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0], at: [0, 0, r], to: [0, base, r], repeat: 2}
  - {box: [deck, [r + 0.08, base - 0.8*r], [0.6*r, 1.1*r]], corner: 0.03}
  - {tube: [[0, 0, r], [0, 0.18*h, h]], radius: stem}
  - {tube: [[0, 0.45*r, 2.5*r], [0, r + 0.12, 0.8*r]], radius: 1.2*stem}
  - {tube: [[-bar, 0.18*h, h], [bar, 0.18*h, h]], radius: 0.016}
variants:
  kick: {weight: 2}
  electric:
    weight: 2
    sizes: {base: 0.82..0.95, r: 0.11..0.13, h: 1.1..1.2, deck: 0.15..0.2, stem: 0.024, tyre: 0.06}
    parts: [{ring: r + 0.015, radius: 0.02, sweep: 130, turn: [0, -90, 0], at: [0, base, r]}]
  three wheeled:
    sizes: {h: 0.6..0.75, r: 0.06}
    parts: [{cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0], at: [0.11, 0, r], mirror: x}, {box: [0.22, 0.1, 0.04], at: [0, 0.02, r]}]
  stunt: {sizes: {base: 0.48..0.55, r: 0.055, h: 0.8..0.9, bar: 0.26..0.3}}
  big wheeled: {sizes: {base: 0.95..1.1, r: 0.15..0.2, h: 0.95..1.05}}
