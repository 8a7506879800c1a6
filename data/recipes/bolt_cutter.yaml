name: bolt cutter
aliases: [bolt cropper]
keywords: [tool, cutting, chain, padlock, steel]
description: Two very long handles that work a short, stout pair of jaws.
sizes: {l: 0.35..0.9, open: 0..3}
parts:
  - scale: l
    parts:
      - {box: [0.11, 0.04, 0.03], at: [0, -0.08, 0]}
      - {extrude: [[0.003, 0.02], [0.05, 0], [0.055, -0.1], [0.025, -0.19], [0.008, -0.19], [0, -0.1]], depth: 0.018, mirror: x}
      - {tube: [[0.03, 0, 0], [0.025, 0.1, 0], [0.07, 0.25, 0], [0.09, 0.6, 0], [0.095, 0.8, 0]], radius: [0.022, 0.016, 0.016, 0.022, 0.022], turn: [0, 0, -open], mirror: x}
variants: {closed: {weight: 2}, open: {sizes: {open: 8..22}}}
