name: binder
aliases: [ring binder]
keywords: [stationery, office, file, folder, documents, lever arch file]
description: Two stiff covers joined by a wide spine, with rings inside.
sizes: {t: 0.04..0.08, d: 0.26..0.29, h: 0.3..0.32}
define:
  shut:
    - {box: [t, 0.003, [0, h]]}
    - {box: [0.003, [0, d], [0, h]], turn: [0, 0, pinch], at: [t/2, 0, 0], mirror: x}
    - {box: [0.55*t, [0.02, 0.23], [0.01, h - 0.01]], when: full}
variants:
  standing: {weight: 2, parts: [{use: shut, sizes: {pinch: 0, full: 1}}]}
  empty: {parts: [{use: shut, sizes: {pinch: 4, full: 0}}, {ring: 0.3*t, radius: 0.002, at: [0, 0.3*t, 0.37*h], step: [0, 0, 0.08], repeat: 2}]}
  lying: {parts: [{use: shut, sizes: {pinch: 2, full: 1}, turn: [0, 90, 90]}]}
  open: {parts: [{box: [2*d + t, h, 0.003]}, {ring: 0.02, radius: 0.002, turn: [90, 0, 0], at: [0, -0.1, 0.02], to: [0, 0.1, 0.02], repeat: 2|3|4}, {box: [[0.015, 0.225], 0.297, [0, 0.015]]}]}
