name: drum kit
aliases: [drum set]
keywords: [musical instrument, percussion, band, drums, cymbals]
description: A bass drum on its side among smaller drums and cymbals on stands.
sizes: {r: 0.25..0.29, toms: 2}
define:
  stand: [{tube: [[0, 0, 0.25], [0, 0, top]], radius: 0.012}, {tube: [[0, 0, 0.28], [0.26, 0, 0]], radius: 0.009, around: 3}]
  cymbal: [{use: stand}, {revolve: [[0.17..0.25, -0.02], [0.05, 0], [0, 0.02]], open: true, turn: [-(0..18), 0, 0], at: [0, 0, top]}]
parts:
  - {cylinder: [2*r, 2*r, 0.42], turn: [90, 0, 0], at: [0, 0, r]}
  - {cylinder: [0.29, 0.29, 0.22], turn: [-20, 0, 0], at: [0.17 - 0.34*i, 0.08, 2*r + 0.15], repeat: toms}
  - {at: [-0.52, 0.42, 0], parts: [{cylinder: [0.4, 0.4, [0.22, 0.62]]}, {tube: [[0.21, 0, 0.45], [0.25, 0, 0]], radius: 0.008, around: 3}]}
  - {at: [0.36, 0.48, 0], parts: [{cylinder: [0.36, 0.36, [0.55, 0.7]]}, {use: stand, sizes: {top: 0.55}}]}
  - {use: cymbal, sizes: {top: 0.88}, at: [0.72, 0.45, 0]}
  - {use: cymbal, sizes: {top: 1..1.25}, at: [-0.6, -0.03, 0]}
variants:
  five piece: {parts: [{use: cymbal, sizes: {top: 1.1..1.35}, at: [0.52, -0.05, 0]}]}
  with stool: {parts: [{use: cymbal, sizes: {top: 1.25}, at: [0.52, -0.05, 0]}, {at: [0, 0.92, 0], parts: [{cylinder: [0.33, 0.33, [0.45, 0.53]]}, {use: stand, sizes: {top: 0.45}}]}]}
  jazz: {sizes: {r: 0.23, toms: 1}}
