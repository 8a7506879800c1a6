name: carabiner
aliases: [karabiner]
keywords: [climbing, clip, hardware, rope, gate, keychain, snap hook]
description: An oblong metal loop with a sprung gate in one side.
sizes: {l: 0.06..0.11, top: l*(0.25..0.3), foot: l*(0.12..0.17), r: l*(0.042..0.055), skew: 1}
parts:
  - {tube: [[0, 0, 0.5*l], [0, 0, 0.82*l], [0.6*top, 0, l], [1.6*top, 0, l*(1 - 0.1*skew)], [2*top, 0, 0.72*l], [top + foot, 0, 0.42*l], [2*foot, 0, 0.14*l], [foot, 0, 0], [0, 0, 0.14*l], [0, 0, 0.5*l]], radius: r, smooth: true}
variants:
  offset d: {weight: 2}
  screw gate: {parts: [{tube: [[1.85*top, 0, 0.64*l], [top + foot, 0, 0.4*l]], radius: 1.7*r}]}
  oval: {sizes: {top: 0.22*l, foot: top, skew: 0.5}}
  pear: {sizes: {top: 0.35*l, skew: 0.3}}
