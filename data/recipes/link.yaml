name: link
aliases: [chain link]
keywords: [hardware, chain, loop, linkage, connector, quick link]
description: A single closed oval of rod, or a flat bar with an eye at each end.
sizes: {r: 0.008..0.035, wire: r*(0.28..0.42), long: r*(0.5..1)}
define:
  oval:
    - {ring: r, radius: wire, sweep: 180, at: [0, long, 0], mirror: y}
    - {tube: [[r, -long, 0], [r, long, 0]], radius: wire, mirror: x}
variants:
  oval: {weight: 3, parts: [{use: oval}]}
  long: {sizes: {long: r*(1.3..2.2)}, parts: [{use: oval}]}
  studded: {parts: [{use: oval}, {tube: [[-r, 0, 0], [r, 0, 0]], radius: 0.9*wire}]}
  quick: {sizes: {long: 1.3*r, wire: 0.27*r}, parts: [{use: oval}, {tube: [[r, -0.8*r, 0], [r, 0.8*r, 0]], radius: 1.8*wire}]}
  bar: {sizes: {long: r*(1.5..4)}, parts: [{box: [1.3*r, 2*long, wire]}, {cylinder: [2*r, 2*r, 1.2*wire], at: [0, long, 0], mirror: y}, {cylinder: [r, r, 2*r], at: [0, long, 0], mirror: y, cut: true}]}
