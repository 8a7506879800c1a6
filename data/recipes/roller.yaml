name: roller
keywords: [machine part, conveyor, drum, cylinder, lawn roller, brayer]
description: A cylinder that turns on an axle, bare or held in a handle.
sizes: {d: 0.04..0.12, l: d*(3..7)}
parts: [{cylinder: [d, d, l], turn: [0, 90, 0]}]
variants:
  axled: {weight: 2, parts: [{cylinder: [0.28*d, 0.28*d, l + 1.4*d], turn: [0, 90, 0]}]}
  hand: {sizes: {d: 0.04..0.055, l: 0.1..0.2}, parts: [{tube: [[0, 0, 0], [l/2 + 0.012, 0, 0], [l/2 + 0.012, 0, -0.05], [0, 0, -0.08], [0, 0, -0.12]], radius: 0.004}, {tube: [[0, 0, -0.12], [0, 0, -0.22]], radius: 0.014, ends: round}]}
  lawn: {sizes: {d: 0.35..0.5, l: 0.5..0.7}, parts: [{tube: [[0, 0, 0], [0.55*l, 0, 0], [0.55*l, 0.2, 0.28], [0.15, 0.65, 0.9], [0, 0.65, 0.9]], radius: 0.014, mirror: x}]}
  bracketed: {parts: [{box: [0.08*d, 0.8*d, [-0.8*d, 0.25*d]], at: [l/2 + 0.05*d, 0, 0], mirror: x}, {box: [l + 0.8*d, d, 0.08*d], at: [0, 0, -0.8*d]}]}
