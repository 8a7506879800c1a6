name: pipe
keywords: [plumbing, drain, conduit, pipeline, tube, industrial]
description: A long, hollow round length, straight or bent, often with flanges or sockets.
sizes: {r: 0.015..0.15, l: r*(10..24), c: r*(2..3)}
define:
  run: [{cylinder: [2*r, 2*r, [0, l]], wall: 0.14*r, turn: [0, 90, 0]}]
  collar: [{cylinder: [3.2*r, 3.2*r, 0.35*r], wall: 0.7*r, turn: [0, 90, 0]}]
  corner: [{ring: c, radius: r, sweep: 90, turn: [0, 0, 180], at: [0, c, 0]}, {ring: c, radius: 0.86*r, sweep: 96, turn: [0, 0, 177], at: [0, c, 0], cut: true}]
variants:
  straight: {weight: 3, parts: [{use: run}]}
  flanged: {weight: 2, parts: [{use: run}, {use: collar, to: [l, 0, 0], repeat: 2}]}
  bent: {weight: 2, sizes: {l: r*(5..14)}, parts: [{use: run}, {use: corner}, {use: run, sizes: {l: l*(0.3..0.9)}, turn: [0, 0, 90], at: [-c, c, 0]}, {use: collar, to: [l, 0, 0], repeat: 2, chance: 0.5}]}
  socketed: {sizes: {l: r*(6..14)}, parts: [{use: run}, {cylinder: [2.4*r, 2.4*r, 1.5*r], wall: 0.25*r, turn: [0, 90, 0]}]}
  offset: {sizes: {l: r*(4..8)}, parts: [{parts: [{use: run}, {use: corner}], at: [c, -c, 0], around: 2}]}
  u bend: {sizes: {l: r*(3..8)}, parts: [{parts: [{use: run}, {use: corner}], at: [0, -c, 0], mirror: y}]}
  branched: {parts: [{use: run}, {cylinder: [2*r, 2*r, [0.7*r, 5*r]], wall: 0.14*r, at: [l/2, 0, 0]}, {use: collar, to: [l, 0, 0], repeat: 2}]}
