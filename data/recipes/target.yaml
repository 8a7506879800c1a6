name: target
keywords: [sport, archery, shooting, bullseye, dartboard, archery target]
description: A thick upright disc with rings, often on an easel.
sizes: {r: 0.4..0.62, t: 0.08..0.16}
define:
  face: [{cylinder: [2*r, 2*r, t], turn: [90, 0, 0]}, {ring: r*(0.3 + 0.32*i), radius: 0.015*r, turn: [90, 0, 0], at: [0, -t/2, 0], repeat: 3}]
variants:
  on an easel:
    weight: 2
    parts: [{use: face, turn: [-12, 0, 0]}, {tube: [[0.1, 0.17, r], [0.9*r, -0.15, -1.2]], radius: 0.03, square: 1, mirror: x}, {tube: [[0, 0.17, 0.8*r], [0, 0.8, -1.2]], radius: 0.03, square: 1}]
  dartboard: {sizes: {r: 0.225, t: 0.038}, parts: [{use: face}]}
  on a post: {sizes: {r: 0.25..0.4, t: 0.04}, parts: [{use: face}, {box: [0.06, [0, 0.06], [-1.1, 0]]}, {box: [0.5, 0.4, 0.04], at: [0, 0, -1.1]}]}
  boss: {parts: [{use: face}]}
