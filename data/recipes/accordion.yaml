name: accordion
aliases: [squeezebox]
keywords: [musical instrument, bellows, folk, keys, concertina]
description: Pleated bellows between two boxes, one with a keyboard.
sizes: {h: 0.36..0.46, d: 0.18..0.22, pull: 0.16..0.26, fan: 0, keys: 0.1}
parts:
  - {box: [pull, 0.85*d, 0.88*h]}
  - {box: [0.011, d, h], turn: [0, fan*(2*f - 1), 0], at: [-pull/2, 0, 0], to: [pull/2, 0, 0], repeat: 10}
  - turn: [0, fan, 0]
    at: [pull/2, 0, 0]
    mirror: x
    parts: [{box: [[-0.02, 0.1], 1.04*d, 1.02*h], round: 0.015}]
  - {turn: [0, -fan, 0], at: [-pull/2, 0, 0], parts: [{box: [[-0.1 - keys, -0.08], 0.045, 1.08*h], round: 0.008, at: [0, 0.2*d, 0]}]}
variants:
  piano: {}
  drawn out: {sizes: {pull: 0.35..0.5, fan: 8..16}}
  button: {sizes: {h: 0.27..0.31, d: 0.16, keys: 0.05}}
