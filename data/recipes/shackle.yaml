name: shackle
keywords: [hardware, rigging, chain, lifting, sailing, clevis]
description: A U or bow of steel closed by a pin through its two eyes.
sizes: {r: 0.012..0.04, rod: r*(0.28..0.38), l: r*(1.8..2.4)}
parts:
  - {tube: [[r, 0, -l], [r, 0, -0.65*l], [bow*r, 0, 0], [0.7*bow*r, 0, 0.75*bow*r], [0, 0, bow*r], [-0.7*bow*r, 0, 0.75*bow*r], [-bow*r, 0, 0], [-r, 0, -0.65*l], [-r, 0, -l]], radius: rod, smooth: true}
  - {cylinder: [4.2*rod, 4.2*rod, 2*rod], turn: [0, 90, 0], at: [r, 0, -l], mirror: x}
  - {tube: [[-r - 1.4*rod, 0, -l], [r + 2*rod, 0, -l]], radius: 1.1*rod}
  - {cylinder: [3*rod, 3*rod, rod], turn: [90, 0, 0], at: [r + 2.8*rod, 0, -l]}
variants: {bow: {sizes: {bow: 1.3..1.5}}, dee: {sizes: {bow: 1}}, long dee: {sizes: {bow: 1, l: 4*r}}}
