name: lock
keywords: [security, hardware, door, deadbolt, cylinder lock, bike lock, mortise lock]
description: A locking case or cylinder with a keyhole, and a bolt or shackle.
sizes: {w: 0.04..0.065}
variants:
  padlock: {weight: 3, parts: [{box: [w, 0.4*w, [-w*(0.75..1), 0]], corner: 0.12*w}, {ring: 0.3*w, radius: 0.08*w, sweep: 180, turn: [90, 0, 0], at: [0, 0, 0.3*w]}, {cylinder: [0.16*w, 0.16*w, [0, 0.3*w]], at: [0.3*w, 0, 0], mirror: x}]}
  deadbolt: {parts: [{revolve: [[0.033, 0], [0.028, 0.018], [0.014, 0.02]], turn: [90, 0, 0], at: [0, -0.02, 0], mirror: y}, {cylinder: [0.02, 0.02, 0.04], turn: [90, 0, 0]}, {box: [[0, 0.085], 0.014, 0.022]}, {box: [0.003, 0.025, 0.057], at: [0.06, 0, 0]}]}
  mortise: {parts: [{box: [[-0.08, 0], 0.016, 0.11..0.16]}, {box: [0.003, 0.024, 0.21]}, {box: [[0, 0.016], 0.011, 0.028], at: [0, 0, 0.03], mirror: z}, {cylinder: [0.014, 0.014, 0.03], turn: [90, 0, 0], at: [-0.05, 0, 0.03], mirror: z, cut: true}]}
  cylinder: {parts: [{cylinder: [0.017, 0.017, 0.07], turn: [90, 0, 0]}, {box: [0.01, 0.07, [-0.024, 0]], round: 0.004}]}
  u lock: {parts: [{tube: [[-0.08, 0, 0], [0.08, 0, 0]], radius: 0.018}, {ring: 0.058, radius: 0.008, sweep: 180, turn: [90, 0, 0], at: [0, 0, 0.17]}, {cylinder: [0.016, 0.016, [0, 0.17]], at: [0.058, 0, 0], mirror: x}]}
  rim: {parts: [{box: [0.09, 0.028, 0.065], round: 0.005}, {cylinder: [0.032, 0.022, [0, 0.035]], turn: [90, 0, 0]}, {box: [[0, 0.058], 0.012, 0.025]}]}
