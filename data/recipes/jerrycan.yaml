name: jerrycan
aliases: [gas can, petrol can, fuel can]
keywords: [fuel, container, military, canister, garage, water]
description: A flat-sided can with a carrying handle on top and a spout at one corner.
sizes: {w: 0.32..0.36, d: 0.15..0.18, h: 0.44..0.48}
define:
  body:
    - {box: [w, d, [0, 0.86*h]], round: 0.025}
    - {box: [[-w/2, -0.33*w], d, [0.6*h, h]], round: 0.02, chance: 0.6}
    - {cylinder: [0.055, 0.055, [-0.04, 0.06]], turn: [0, 30, 0], at: [0.35*w, 0, 0.85*h]}
  grip: [{tube: [[-0.42*w, 0, 0.83*h], [-0.38*w, 0, 0.98*h], [0.08*w, 0, 0.98*h], [0.2*w, 0, 0.83*h]], radius: bar}]
variants:
  steel: {weight: 3, parts: [{use: body}, {tube: [[-0.3*w, d/2, 0.14*h], [0.3*w, d/2, 0.68*h]], radius: 0.01, mirror: xy, cut: true}, {use: grip, sizes: {bar: 0.009}, at: [0, -0.3*d, 0], to: [0, 0.3*d, 0], repeat: 3}]}
  plastic: {weight: 2, sizes: {w: 0.24..0.3, d: 0.17..0.23, h: 0.32..0.42}, parts: [{use: body}, {use: grip, sizes: {bar: 0.015}}]}
  with spout: {sizes: {w: 0.26..0.32, d: 0.18..0.22, h: 0.24..0.32}, parts: [{use: body}, {use: grip, sizes: {bar: 0.013}, at: [0, 0, 0.012]}, {tube: [[0.38*w, 0, 0.9*h], [0.55*w, 0, h + 0.07], [0.85*w, 0, h + 0.12]], radius: [0.016, 0.009], smooth: true}]}
  low: {sizes: {h: 0.27..0.3}, parts: [{use: body}, {use: grip, sizes: {bar: 0.009}, at: [0, -0.3*d, 0.01], to: [0, 0.3*d, 0.01], repeat: 3}]}
