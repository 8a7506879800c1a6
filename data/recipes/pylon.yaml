name: pylon
aliases: [transmission tower, electricity pylon]
parent: tower
keywords: [power line, lattice, steel, high voltage, grid]
description: A tall, tapering lattice tower with crossarms.
sizes: {h: 22..45, b: h*(0.1..0.14), r: 0.005*h, arms: 3, reach: h*(0.16..0.22)}
parts:
  - {tube: [[b, b, 0], [0.3*b, 0.3*b, 0.6*h], [0.2*b, 0.2*b, 0.92*h], [0, 0, h]], radius: r, mirror: xy}
  - {tube: [[b, b, 0], [-0.77*b, 0.77*b, 0.2*h], [0.58*b, 0.58*b, 0.36*h], [-0.42*b, 0.42*b, 0.5*h], [0.3*b, 0.3*b, 0.6*h], [-0.26*b, 0.26*b, 0.72*h], [0.23*b, 0.23*b, 0.83*h]], radius: 0.6*r, mirror: x, around: 4}
  - {tube: [[0, 0.25*b, 0], [reach, 0, 0], [0, -0.25*b, 0], [0, 0, 0.06*h], [reach, 0, 0]], radius: 0.7*r, at: [0, 0, 0.87*h], step: [0, 0, -0.12*h], repeat: arms, mirror: x}
variants:
  three arms: {weight: 2}
  two arms: {sizes: {arms: 2, reach: h*(0.22..0.3)}}
  one arm: {sizes: {arms: 1, reach: 0.35*h}}
