name: bomb
keywords: [weapon, explosive, fuse, dynamite, aerial bomb, sea mine]
description: A ball with a fuse, a finned teardrop, or a bundle of sticks.
sizes: {r: 0.07..0.13, l: 1..2}
variants:
  round: {weight: 2, parts: [{ellipsoid: [2*r, 2*r, 2*r]}, {cylinder: [0.55*r, 0.55*r, [0, 1.2*r]]}, {tube: [[0, 0, r], [0.05*r, 0, 1.5*r], [0.5*r, 0, 1.8*r]], radius: 0.05*r, smooth: true}]}
  aerial:
    weight: 2
    sizes: {r: l*(0.09..0.17)}
    parts: [{turn: [0, 90, 0], parts: [{revolve: [[0.2*r, 0], [0.6*r, 0.25*l], [r, 0.55*l], [0.9*r, 0.83*l], [0, l]], smooth: true}, {extrude: [[0, 0], [1.15*r, 0], [1.15*r, 0.14*l], [0, 0.35*l]], plane: xz, depth: 0.012, around: 4}, {cylinder: [2.2*r, 2.2*r, [0, 0.1*l]], open: true, chance: 0.4}]}]
  dynamite: {parts: [{turn: [0, 90, 0], parts: [{cylinder: [0.034, 0.034, 0.22], at: [0.033, 0, 0], around: 6}, {cylinder: [0.1, 0.1, 0.02], at: [0, 0, 0.06], mirror: z}, {tube: [[0, 0, 0], [0, 0, 0.2]], radius: 0.003, bend: 30}]}]}
  sea mine: {sizes: {r: 0.35..0.5}, parts: [{ellipsoid: [2*r, 2*r, 2*r]}, {parts: [{cylinder: [0.14*r, 0.14*r, [0.9*r, 1.35*r]], turn: [0, 40 + 50*i, 30*i], repeat: 3}], around: 5}]}
