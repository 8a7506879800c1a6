name: blowtorch
aliases: [blowlamp]
keywords: [tool, flame, gas, soldering, plumbing, welding, propane torch]
description: A gas canister topped by a valve and a slanting burner tube.
sizes: {r: 0.035..0.04, h: 0.2..0.26, l: 0.1..0.15, rise: 0.03..0.08}
parts:
  - {revolve: [[r, 0], [r, 0.82*h], [0.7*r, 0.94*h], [0.014, h], [0.014, h + 0.05]]}
  - {tube: [[0, 0, h + 0.035], [0.3*l, 0, h + 0.04 + rise/2], [l, 0, h + 0.04 + rise]], radius: [0.007, 0.007, 0.007, 0.012], smooth: true}
  - {cylinder: [0.024, 0.024, [-0.04, 0]], turn: [0, 90, 0], at: [0, 0, h + 0.03]}
variants:
  tall: {weight: 2}
  squat: {sizes: {r: 0.045..0.055, h: 0.1..0.15, rise: 0.02}}
  brass: {sizes: {r: 0.055, h: 0.14, rise: 0.02}, parts: [{tube: [[0, 0, h + 0.05], [l, 0, h + 0.06]], radius: 0.018}, {tube: [[-0.6*r, 0, 0.9*h], [-2*r, 0, 0.9*h], [-2*r, 0, 0.25*h], [-r, 0, 0.2*h]], radius: 0.008}]}
