name: pipe tee
aliases: [tee fitting, t pipe]
keywords: [pipe fitting, plumbing, junction, branch, joint]
description: A short, hollow pipe with a branch at right angles, and three open ends.
sizes: {r: 0.01..0.08, run: r*(2..3), rise: run*(0.9..1.1), branch: 1, wall: r*(0.12..0.2), collar: 1.2*r, lip: r*(0.5..1)}
define:
  leg:
    - {revolve: [[r, 0], [r, l - lip], [collar, l - lip], [collar, l]]}
parts:
  - {use: leg, sizes: {l: run}, turn: [0, 90, 0], mirror: x}
  - {use: leg, sizes: {l: rise}, scale: [branch, branch, 1]}
  - {cylinder: [2*(r - wall), 2*(r - wall), 3*run], turn: [0, 90, 0], cut: true}
  - {cylinder: [1.98*branch*(r - wall), 1.98*branch*(r - wall), [0, 2*rise]], cut: true}
variants:
  socket: {weight: 3}
  plain: {weight: 2, sizes: {collar: 1.01*r, run: r*(1.8..3.5)}}
  flanged: {weight: 2, sizes: {run: r*(2.8..3.6), collar: r*(1.7..2), lip: 0.3*r}}
  reducing: {sizes: {branch: 0.5..0.7}}
  long run: {sizes: {run: r*(3.5..5), rise: r*(2..2.6)}}
