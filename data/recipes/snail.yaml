name: snail
keywords: [animal, mollusc, garden, shell, slug]
description: A coiled shell on a long, soft foot, with two eye stalks on the raised head.
sizes: {l: 1.5..2, r: 0.1..0.14, shell: 0.24..0.32, lift: 0.1..0.35, spire: 0.35..0.5, unit: 0.02..0.04}
define:
  coil:
    - repeat: 20
      sizes: {s: shell*0.94**i}
      ellipsoid: [2.2*s, 2*s, 2*s]
      at: [spire*(1 - s/shell), 0.75*s*cos(45*i - 130), 0.75*s*sin(45*i - 130)]
parts:
  - {tube: [[0, -l/2, lift + r], [0, -0.32*l, r], [0, 0.1*l, 0.7*r], [-0.15..0.15, l/2, 0.03]], radius: [0.8*r, r, 1.2*r, 0.03], flatten: [1.25, 1, 0.8], smooth: true, ends: round, scale: unit}
  - {tube: [[0, 0, 0], [0, 0, 0.2..0.36]], radius: [0.022, 0.014, 0.022], turn: [10..55, 15..35, 0], at: [0.04*unit, -l/2*unit, unit*(lift + 1.3*r)], mirror: x, vary: true, scale: unit}
variants:
  garden: {weight: 3, parts: [{use: coil, turn: [0, -30..0, 0], at: [0, 0.05*unit, unit*(r + 1.4*shell)], scale: unit}]}
  flat coil: {weight: 2, sizes: {spire: 0.1}, parts: [{use: coil, scale: [0.75*unit, 1.1*unit, 1.1*unit], at: [0, 0.05*unit, unit*(r + 1.5*shell)]}]}
  pointed: {sizes: {spire: 0.65..0.8, shell: 0.2..0.25}, parts: [{use: coil, turn: [0, -30, 70], at: [0, -0.05*unit, unit*(r + 1.2*shell)], scale: unit}]}
