name: spectacles
aliases: [spectacle, glasses, eyeglasses]
keywords: [eyewear, personal, lenses, reading glasses, frames, optician]
description: Two lenses joined by a bridge, with a long, thin arm hinged at each side.
sizes:
  lens_w: 0.046..0.058
  lens_h: 0.03..0.044
  boxy: 0..0.5
  bridge: 0.012..0.02
  arm: 0.115..0.15
  wire: 0.0014..0.0028
  wrap: 0..8
  hook: 0.008..0.03
  glazed: 1
  fold: -4..6  # How far the arms are turned in.
  unrest: 3
parts:
  - {tube: [[-0.7*bridge, 0, 0.15*lens_h], [0, -0.002, 0.25*lens_h], [0.7*bridge, 0, 0.15*lens_h]], radius: 1.1*wire}
  - turn: [0, 0, wrap]
    at: [bridge/2, 0, 0]
    mirror: x
    vary: true
    parts:
      - {cylinder: [[0, lens_w], lens_h, 2*wire], square: boxy, turn: [90, 0, 0], when: glazed}
      - {cylinder: [[0, lens_w], lens_h, 2*wire], wall: 2*wire, square: boxy, turn: [90, 0, 0], when: 1 - glazed}
      - {tube: [[0.9*lens_w, 0, 0.2*lens_h], [lens_w + 0.005, 0.002, 0.2*lens_h]], radius: wire}
      - tube: [[0, 0, 0], [0.001, 0.4*arm, 0], [-0.001, 0.76*arm, 0], [-0.005, arm, -hook]]
        radius: wire
        flatten: [0.85, 1, 1.3]
        smooth: true
        turn: [0, 0, fold - wrap + unrest*(-1..1)]
        at: [lens_w + 0.004, 0.002, 0.2*lens_h]
variants:
  open: {weight: 3}
  half folded: {weight: 2, sizes: {fold: 15..40, unrest: 20}}
  round: {weight: 2, sizes: {lens_w: 0.04..0.05, lens_h: lens_w*(0.85..1), boxy: 0, unrest: 12}}
  splayed: {weight: 2, sizes: {fold: -30..-5, unrest: 15}}
  frames only: {sizes: {glazed: 0, unrest: 12}}
  wraparound: {sizes: {lens_w: 0.056..0.066, lens_h: 0.036..0.05, wrap: 8..18, wire: 0.0022..0.0035, hook: 0.003..0.015}}
  folded: {sizes: {fold: 50..72, unrest: 12}}
  narrow: {sizes: {lens_h: 0.02..0.03, unrest: 18}}
