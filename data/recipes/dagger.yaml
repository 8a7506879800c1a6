name: dagger
keywords: [weapon, blade, knife, medieval, stiletto, kunai, dirk]
description: A short, double-edged, pointed blade with a guard and a grip.
sizes: {l: 0.18..0.3, w: 0.016..0.026, grip: 0.095..0.12, guard: 0.035..0.06, belly: 0.75, curve: 0}
parts:
  - {tube: [[0, 0, 0], [0.15*curve, 0, 0.55*l], [curve, 0, l]], radius: [w, belly*w, 0.001], flatten: [1, 0.18, 1], smooth: true}
  - {revolve: [[0.01, -grip], [0.014, -grip/2], [0.01, 0]], scale: [1, 0.8, 1]}
  - {tube: [[0, 0, 0], [0.6*guard, 0, 0], [guard, 0, -0.008..0.02]], radius: [0.009, 0.005], smooth: true, ends: round, mirror: x}
  - {ellipsoid: [0.032, 0.022, 0.028], at: [0, 0, -grip]}
variants:
  cross hilt: {weight: 2}
  leaf blade: {sizes: {belly: 1.4, guard: 0.028}}
  curved: {sizes: {curve: 0.04..0.08, belly: 0.95}}
  needle: {sizes: {w: 0.008, belly: 0.7}}
  broad: {sizes: {w: 0.03..0.038, l: 0.16..0.22, guard: 0.055}}
