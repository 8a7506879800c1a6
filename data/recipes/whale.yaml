name: whale
keywords: [animal, sea, marine mammal, cetacean, humpback, orca]
description: A long, blunt-headed body that tapers to flat flukes, with two flippers.
sizes: {r: 1.4..1.7, fin: 2..2.6, fluke: 1.8..2.3, dorsal: 0.4, beat: -1.2..1.2, brow: 0.55}
parts:
  - {tube: [[0, -6, 0], [0, -4, 0], [0, -1, 0], [0, 2, 0.15*beat], [0, 4.5, 0.55*beat], [0, 6.5, beat]], radius: [brow*r, 0.93*r, r, 0.78*r, 0.42*r, 0.22], smooth: true, ends: round}
  - {extrude: [[0, -0.5], [0.6*fluke, 0.1], [fluke, 1.2], [0.4*fluke, 1], [0, 0.7]], depth: 0.14, turn: [14*beat, 0, 0], at: [0, 6.4, beat], mirror: x}
  - {ellipsoid: [[0, fin], 0.6 + 0.13*fin, 0.2], turn: [0, 10..45, 20..45], at: [0.7*r, -2.8, -0.4*r], mirror: x}
  - {extrude: [[0.3, 0.5*r], [1.7, 0.85*r + dorsal], [1.9, 0.5*r]], plane: yz, depth: 0.18}
variants:
  humpback: {weight: 2, sizes: {r: 1.6..1.9, fin: 4..4.8}}
  blue: {weight: 2, sizes: {r: 1..1.25, fin: 1.8, fluke: 1.6, dorsal: 0.2}}
  sperm: {sizes: {fin: 1.4, dorsal: 0.15}, parts: [{box: [1.6*r, [-7.2, -2.5], 1.9*r], round: 0.65*r, at: [0, 0, 0.1]}]}
  right: {sizes: {r: 1.9..2.2, brow: 0.7, dorsal: -0.5, fluke: 2.6}}
