name: comb
aliases: [hair comb]
keywords: [toiletry, hair, grooming, barber, teeth]
description: A flat spine with a row of fine teeth, sometimes with a handle.
sizes: {l: 0.13..0.19, tooth: 0.02..0.028, n: 30}
parts:
  - {box: [l + 0.004, [0, 0.012], 0.004], corner: 0.004}
  - {box: [0.5*l/n, [-tooth, 0.002], 0.002], at: [-l/2, 0, 0], to: [l/2, 0, 0], repeat: n}
variants:
  pocket: {weight: 3}
  handled: {weight: 2, sizes: {l: 0.11..0.13, n: 18, tooth: 0.032}, parts: [{box: [[l/2, l/2 + 0.09], [-0.01, 0.012], 0.005], corner: 0.009}]}
  tail: {sizes: {l: 0.1, n: 24}, parts: [{tube: [[l/2, 0.006, 0], [l/2 + 0.11, 0.006, 0]], radius: [0.004, 0.0012]}]}
  pick: {sizes: {l: 0.06, n: 10, tooth: 0.08}, parts: [{box: [0.03, [0, 0.08], 0.005], corner: 0.012}]}
