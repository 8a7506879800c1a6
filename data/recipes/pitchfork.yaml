name: pitchfork
aliases: [hay fork]
keywords: [tool, farm, garden fork, tines, hay, digging]
description: A long shaft with a few long, curved tines.
sizes: {l: 1.15..1.45, w: 0.17..0.25, tine: 0.28..0.36, tines: 4, r: 0.006}
parts:
  - {tube: [[0, 0, 0], [0, 0, l]], radius: 0.017}
  - {tube: [[-w/2, 0, 0], [w/2, 0, 0]], radius: 1.5*r, ends: round}
  - {tube: [[0, 0, 0], [0, 0.005, -tine/2], [0, -0.05, -tine]], radius: [1.2*r, r, 0.4*r], smooth: true, at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: tines}
variants:
  four tines: {weight: 2}
  three tines: {weight: 2, sizes: {tines: 3, r: 0.008}}
  digging: {sizes: {l: 0.65..0.75, w: 0.18, r: 0.008}, parts: [{tube: [[0, 0, l], [0.055, 0, l + 0.07], [0.055, 0, l + 0.12], [0, 0, l + 0.12]], radius: 0.013, mirror: x}]}
  manure: {sizes: {tines: 5|6, w: 0.28}}
  two tines: {sizes: {tines: 2, w: 0.15}}
