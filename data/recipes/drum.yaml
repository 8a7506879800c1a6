name: drum
keywords: [musical instrument, percussion, snare drum, bass drum, bongo, conga, djembe]
description: A round shell with a skin stretched across each end or across the top.
sizes: {r: 0.16..0.19, h: 0.13..0.18}
define:
  shell: [{cylinder: [2*r, 2*r, [0, h]]}, {ring: r, radius: 0.009, step: [0, 0, h], repeat: 2}, {tube: [[r + 0.008, 0, 0], [r + 0.008, 0, h]], radius: 0.006, around: 8}]
variants:
  snare: {weight: 2, parts: [{use: shell}]}
  tom: {sizes: {h: 0.26..0.4}, parts: [{use: shell}]}
  djembe: {parts: [{revolve: [[0.75*r, 0], [0.42*r, 0.28], [0.85*r, 0.4], [r, 0.52], [0.95*r, 0.6], [0, 0.6]]}]}
  conga: {parts: [{revolve: [[0.6*r, 0], [0.9*r, 0.25], [1.05*r, 0.5], [0.87*r, 0.74]], smooth: true}, {ring: 0.92*r, radius: 0.008, at: [0, 0, 0.7]}]}
  bass: {sizes: {r: 0.25..0.33, h: 0.35..0.45}, parts: [{use: shell, turn: [90, 0, 0]}]}
  bongos: {parts: [{cylinder: [0.14, 0.14, 0.16], taper: 1.25, at: [-0.1, 0, 0]}, {cylinder: [0.17, 0.17, 0.16], taper: 1.25, at: [0.115, 0, 0]}, {box: [0.1, 0.05, 0.06]}]}
  on a stand: {parts: [{use: shell}, {tube: [[0, 0, 0], [0, 0, -0.3], [0.28, 0, -0.52]], radius: 0.011, around: 3}]}
