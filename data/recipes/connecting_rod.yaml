name: connecting rod
aliases: [conrod]
keywords: [engine part, machine part, piston, crank, linkage]
description: A tapering bar with a large split eye at one end and a small eye at the other.
sizes: {l: 0.12..0.22, big: l*(0.2..0.25), small: l*(0.09..0.12), t: l*(0.12..0.17)}
parts:
  - {extrude: [[0.8*big, -0.5*big], [l - 0.8*small, -0.55*small], [l - 0.8*small, 0.55*small], [0.8*big, 0.5*big]], depth: 0.6*t}
  - {cylinder: [2*big, 2*big, t], wall: 0.25*big}
  - {cylinder: [2*small, 2*small, t], wall: 0.3*small, at: [l, 0, 0]}
variants:
  bolted cap: {weight: 3, parts: [{box: [1.1*big, 0.4*big, 0.85*t], at: [0, big, 0], mirror: y}]}
  one piece: {sizes: {big: l*(0.14..0.19)}}
