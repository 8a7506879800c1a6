name: pincers
aliases: [nippers, end cutter]
parent: pliers
keywords: [tool, nail puller, carpenter, farrier, cutting]
description: Two long handles crossing at a pivot, with rounded jaws that meet edge to edge.
sizes: {l: 0.13..0.18, r: 0.017..0.024, gape: 0..4, bow: 0.018..0.026}
parts:
  - {cylinder: [0.024, 0.024, 0.016]}
  - turn: [0, 0, -gape]
    mirror: x
    parts:
      - {tube: [[0, 0, 0], [0.7*bow, 0.25*l, 0], [bow, 0.65*l, 0], [bow, l, 0]], radius: 0.0055, smooth: true, ends: round}
      - {tube: [[0, 0, 0], [-0.9*r, -0.6*r, 0], [-r, -1.4*r, 0], [-0.002, -1.9*r, 0]], radius: [0.006, 0.006, 0.004], flatten: [1, 1, 2], square: 0.7, smooth: true}
variants: {carpenter: {weight: 2}, open: {sizes: {gape: 8..18}}, farrier: {sizes: {l: 0.25..0.32}}}
