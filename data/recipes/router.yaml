name: router
aliases: [wifi router, wireless router]
keywords: [electronics, network, internet, modem, antenna, access point]
description: A small flat case with upright aerials along its back.
sizes: {w: 0.17..0.27, d: w*(0.55..0.75), t: 0.025..0.045, l: 0.11..0.19}
define:
  case: [{box: [w, d, [0, t]], round: 0.008, corner: 0.01..0.03}]
  aerial: [{tube: [[0, 0, 0], [0, 0, l]], radius: [0.006, 0.004]}]
variants:
  two aerials: {parts: [{use: case}, {use: aerial, turn: [0, 0..15, 0], at: [0.38*w, d/2, t/2], mirror: x}]}
  many aerials: {parts: [{use: case}, {use: aerial, turn: [-8, 30*f - 15, 0], at: [-0.4*w, d/2, t/2], to: [0.4*w, d/2, t/2], repeat: 3|4}]}
  upright: {parts: [{box: [1.3*t, d, [0, w]], round: 0.012}, {box: [2.4*t, 0.8*d, 0.012], corner: 0.02}]}
  gaming: {sizes: {d: w}, parts: [{use: case}, {use: aerial, turn: [0, 15, 0], at: [w/2, 0.3*d, t/2], mirror: xy}]}
