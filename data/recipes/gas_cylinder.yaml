name: gas cylinder
aliases: [gas bottle]
keywords: [propane tank, oxygen tank, pressure, welding, scuba tank, industrial]
description: A round-shouldered steel bottle with a valve on top, often inside a collar.
sizes: {r: 0.14..0.17, h: r*(2.4..3.4)}
parts:
  - {revolve: [[0.8*r, 0], [0.8*r, 0.15*r], [r, 0.45*r], [r, h - 0.7*r], [0.87*r, h - 0.35*r], [0.55*r, h - 0.1*r], [0.025, h], [0.018, h + 0.07]]}
  - {cylinder: [0.055, 0.055, 0.012], at: [0, 0, h + 0.075]}
  - {cylinder: [0.02, 0.02, [0, 0.045]], turn: [90, 0, 0], at: [0, 0, h + 0.04]}
define:
  collar: [{cylinder: [1.25*r, 1.25*r, [h - 0.18*r, h + 0.11]], wall: 0.005}, {box: [0.8*r, [-r, 0], [h - 0.1*r, h + 0.2]], cut: true}, {box: [2*r, 0.5*r, 0.035], at: [0, 0, h + 0.06], cut: true}]
variants:
  propane: {weight: 2, parts: [{use: collar}]}
  industrial: {weight: 2, sizes: {r: 0.1..0.12, h: 1.1..1.45}}
  small: {sizes: {r: 0.055..0.09, h: r*(6..8)}}
  tall propane: {sizes: {r: 0.16..0.19, h: 0.8..1.2}, parts: [{use: collar}]}
  capped: {sizes: {r: 0.115, h: 1.2..1.4}, parts: [{tube: [[0, 0, h - 0.02], [0, 0, h + 0.09]], radius: 0.048, ends: round}]}
