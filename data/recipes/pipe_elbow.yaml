name: pipe elbow
aliases: [elbow fitting, pipe bend]
keywords: [pipe fitting, plumbing, corner, joint, elbow]
description: A short, hollow pipe that turns a corner, with plain, socketed or flanged ends.
sizes: {r: 0.01..0.08, curve: r*(1.3..2), angle: 90, stub: r*(0.6..1.4), wall: r*(0.12..0.22), collar: 1.2*r, lip: stub}
define:
  end:
    - {cylinder: [2*r, 2*r, [0, stub]], wall: wall}
    - {revolve: [[r - wall/2, stub - lip], [collar, stub - lip], [collar, stub], [r - wall/2, stub]], loop: true}
parts:
  - {ring: curve, radius: r, sweep: angle}
  - {ring: curve, radius: r - wall, sweep: angle + 6, turn: [0, 0, -3], cut: true}
  - {use: end, turn: [90, 0, 0], at: [curve, 0, 0]}
  - {parts: [{use: end, turn: [-90, 0, 0], at: [curve, 0, 0]}], turn: [0, 0, angle]}
variants:
  socket: {weight: 3}
  long radius: {weight: 2, sizes: {curve: r*(2.5..4), stub: r*(0.1..1.2), collar: 1.01*r}}
  flanged: {weight: 2, sizes: {curve: r*(2..3), collar: r*(1.7..2), lip: 0.3*r}}
  shallow: {sizes: {angle: 45, curve: 2*r, stub: r*(1.1..1.6)}}
  return bend: {sizes: {angle: 180, curve: r*(2..3), collar: 1.05*r}}
