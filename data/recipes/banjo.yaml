name: banjo
keywords: [musical instrument, strings, bluegrass, folk, country]
description: A round, drum-like body with a long, thin neck.
sizes: {r: 0.14..0.15, t: 0.06..0.075, neck: 0.5..0.56}
parts:
  - {cylinder: [2*r, 2*r, t], turn: [90, 0, 0], at: [0, t/2, 0]}
  - {ring: r, radius: 0.007, turn: [90, 0, 0]}
  - {box: [0.05, [-0.005, 0.022], [0.9*r, r + neck]], round: 0.008, taper: [0.7, 1]}
  - {box: [0.065, 0.016, [0, 0.14]], turn: [-12, 0, 0], at: [0, 0.008, r + neck]}
  - {box: [0.11, 0.01, 0.012], at: [0, 0.025, r + neck + 0.04], step: [0, 0.01, 0.05], repeat: 2}
variants:
  resonator: {parts: [{cylinder: [2.4*r, 2.4*r, 0.04], turn: [90, 0, 0], at: [0, t, 0]}]}
  open back: {parts: [{cylinder: [1.8*r, 1.8*r, 2*t - 0.01], turn: [90, 0, 0], at: [0, t, 0], cut: true}]}
  tenor: {sizes: {neck: 0.38..0.43}}
