name: starfish
aliases: [sea star]
keywords: [animal, sea, beach, echinoderm, reef]
description: Five or more tapering arms that spread flat from a low central disc.
sizes: {arms: 5, reach: 1, r: 0.18..0.26, curl: 25, flat: 0.45..0.7, unit: 0.05..0.13}
parts:
  - {ellipsoid: [2.6*r, 2.6*r, 2.4*r*flat], scale: unit}
  - scale: [unit, unit, flat*unit]
    parts:
      - {tube: [[0, 0, 0], [reach*(0.85..1.05), 0, 0]], radius: [r, 0.75*r, 0.04], bend: curl, ends: round, turn: [0, 0..12, -7..7], around: arms, vary: true}
variants:
  common: {weight: 3}
  slender: {weight: 2, sizes: {r: 0.09..0.14, curl: 60, flat: 0.8}}
  cushion: {sizes: {r: 0.36..0.45, curl: 8, flat: 0.4}}
  sun: {sizes: {arms: 7..12, r: 0.15}, parts: [{ellipsoid: [0.95, 0.95, 0.25], scale: unit}]}
