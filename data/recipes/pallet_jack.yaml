name: pallet jack
aliases: [pallet truck]
keywords: [warehouse, lifting, forks, trolley, freight]
description: Two low forks on small wheels, with a pump and an upright looped handle.
sizes: {l: 1..1.2, w: 0.52..0.68, lean: 0..25}
parts:
  - {box: [0.16, [-l, 0], [0.04, 0.09]], corner: 0.06, at: [w/2 - 0.08, 0, 0], mirror: x}
  - {cylinder: [0.08, 0.08, 0.09], turn: [0, 90, 0], at: [w/2 - 0.08, 0.15 - l, 0.04], mirror: x}
  - {cylinder: [0.18, 0.18, 0.2], turn: [0, 90, 0], at: [0, 0.2, 0.09]}
  - turn: [-lean, 0, 0]
    at: [0, 0.22, 0.3]
    parts:
      - {cylinder: [0.04, 0.04, [-0.1, 0.7]]}
      - {tube: [[0, 0, 0.66], [0.17, 0, 0.78], [0.15, 0, 0.9], [0, 0, 0.92]], radius: 0.015, mirror: x}
variants:
  manual: {weight: 3, parts: [{box: [w, [-0.04, 0.1], [0.05, 0.42]], taper: [0.2, 1]}, {cylinder: [0.09, 0.09, [0.1, 0.4]], at: [0, 0.16, 0]}]}
  powered: {parts: [{box: [w, [-0.05, 0.4], [0.05, 0.6..0.8]], round: 0.06}]}
