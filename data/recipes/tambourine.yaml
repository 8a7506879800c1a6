name: tambourine
keywords: [musical instrument, percussion, jingles, hand drum]
description: A shallow hoop with pairs of small metal discs, with or without a skin.
sizes: {r: 0.1..0.135, h: 0.04..0.055}
parts:
  - {cylinder: [2*r, 2*r, h], wall: 0.007}
  - {cylinder: [0.045, 0.045, 0.007], at: [r, 0, 0], around: 5|6|8}
variants:
  with skin: {weight: 2, parts: [{cylinder: [2*r, 2*r, 0.002], at: [0, 0, h/2]}]}
  open: {}
