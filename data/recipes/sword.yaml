name: sword
keywords: [weapon, blade, medieval, longsword, katana, sabre, rapier, scimitar, cutlass]
description: A long, flat, pointed blade with a guard, a grip and a pommel.
sizes: {l: 0.7..0.95, w: 0.04..0.06, grip: 0.11..0.22, guard: 0.08..0.13}
define:
  straight:
    - {tube: [[0, 0, 0], [0, 0, 0.88*l], [0, 0, l]], radius: [w/2, 0.36*w, 0.002], flatten: [1, 0.18, 1]}
    - {ellipsoid: [0.05, 0.03, 0.05], at: [0, 0, -grip]}
  curved:
    - {tube: [[0, 0, 0], [0.01, 0, 0.45*l], [0.06, 0, 0.92*l], [0.08, 0, l]], radius: [w/2, w/2, 0.45*w, 0.003], flatten: [1, 0.2, 1], smooth: true}
parts:
  - {cylinder: [0.031, 0.025, [-grip, 0]]}
variants:
  cross hilt:
    weight: 3
    parts: [{use: straight}, {tube: [[0, 0, 0], [guard/2, 0, 0], [guard, 0, 0..0.035]], radius: 0.011, smooth: true, mirror: x}]
  katana:
    sizes: {w: 0.034, grip: 0.24..0.29, l: 0.7..0.78}
    parts: [{use: curved}, {cylinder: [0.08, 0.075, 0.007]}]
  short:
    sizes: {l: 0.45..0.6, w: 0.055..0.075, grip: 0.12}
    parts: [{use: straight}, {ellipsoid: [0.11, 0.045, 0.04]}]
  sabre:
    sizes: {grip: 0.13, w: 0.035..0.05}
    parts: [{use: curved}, {tube: [[0.05, 0, 0.01], [-0.06, 0, 0], [-0.07, 0, -0.08], [0, 0, -grip]], radius: 0.008, smooth: true}]
  rapier:
    sizes: {l: 1..1.1, w: 0.022, grip: 0.13}
    parts: [{use: straight}, {box: [0.26, 0.01, 0.01]}, {revolve: [[0, 0.06], [0.045, 0.045], [0.065, 0]], open: true, smooth: true}]
  greatsword:
    sizes: {l: 1.05..1.35, w: 0.06..0.16, grip: 0.28..0.4, guard: 0.15..0.22}
    parts: [{use: straight}, {tube: [[0, 0, 0], [guard, 0, 0..0.08]], radius: [0.025, 0.012], mirror: x}]
  scimitar:
    sizes: {grip: 0.14}
    parts: [{extrude: [[-0.02, 0], [0.02, 0], [0.035, 0.35], [0.09, 0.62], [0.07, 0.66], [0.15, 0.85], [0.02, 0.73], [-0.025, 0.45]], plane: xz, depth: 0.007}, {box: [0.15, 0.02, 0.018]}]
