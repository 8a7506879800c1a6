name: airship
aliases: [dirigible]
parent: aircraft
keywords: [flying, blimp, zeppelin, gondola, sky]
description: A long, streamlined gas envelope with tail fins and a gondola beneath.
sizes: {l: 45..75, r: l*(0.12..0.15), car: 0.16}
parts:
  - {revolve: [[0, -0.5*l], [0.65*r, -0.42*l], [r, -0.15*l], [0.8*r, 0.22*l], [0, 0.5*l]], smooth: true, turn: [-90, 0, 0]}
  - {extrude: [[0.26*l, 0], [0.36*l, 1.05*r], [0.46*l, 1.05*r], [0.46*l, 0]], plane: yz, depth: 0.05*r, around: 4, axis: y}
  - {box: [0.35*r, car*l, [-1.32*r, -0.85*r]], round: 0.1*r, at: [0, -0.1*l, 0]}
variants:
  blimp: {weight: 2}
  rigid: {sizes: {l: 150..240, r: 0.085*l, car: 0.1}}
  long gondola: {sizes: {l: 25..40, r: 0.19*l, car: 0.4}}
