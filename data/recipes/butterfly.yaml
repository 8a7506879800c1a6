name: butterfly
keywords: [insect, animal, wings, moth, garden]
description: A thin body between two pairs of broad, flat wings, with two antennae.
sizes: {span: 0.85..1.15, lift: 0..30, hind: 0.75..1, tail: 0, unit: 0.03..0.055}
parts:
  - {tube: [[0, -0.25, 0], [0, 0.45, -0.03]], radius: [0.045, 0.065, 0.05, 0.025], ends: round, scale: unit}
  - {tube: [[0.02, -0.26, 0], [0.08, -0.5, 0.08], [0.15..0.25, -0.68, 0.1]], radius: 0.008, smooth: true, mirror: x, scale: unit}
  - scale: unit
    turn: [0, -lift, 0]
    mirror: x
    parts:
      - {extrude: [[0.02, -0.15], [0.45*span, -0.48], [span, -0.65..-0.45], [0.9*span, -0.2], [0.72*span, 0.08], [0.02, 0.03]], depth: 0.008, smooth: true}
      - {extrude: [[0.02, 0], [0.68*hind, 0.06], [0.72*hind, 0.4*hind], [0.42*hind, 0.7*hind], [0.12, 0.5*hind]], depth: [-0.012, -0.003], smooth: true}
      - {ellipsoid: [0.08, 0.5, 0.01], turn: [0, 0, -20], at: [0.5*hind, 0.75*hind, 0], when: tail}
variants:
  basking: {weight: 3}
  flying: {weight: 2, sizes: {lift: 30..60}}
  swallowtail: {sizes: {tail: 1, span: 1.1..1.25}}
  resting:
    sizes: {lift: 72..85}
    parts: [{tube: [[0, 0, 0], [0.14, 0.1*(i - 1), -0.06], [0.18, 0.16*(i - 1), -0.25]], radius: 0.008, at: [0, -0.08*unit, 0], repeat: 3, mirror: x, scale: unit}]
