name: chain
keywords: [hardware, links, metal, lifting, anchor chain, bicycle chain]
description: A row of oval links, each turned across the last.
sizes: {r: 0.008..0.03, wire: r*(0.28..0.38), long: r*(0.5..0.9), links: round(6..12), pitch: 2*(long + r - wire)}
define:
  link:
    - {tube: [[r, 0, 0], [r, 0, long], [0.7*r, 0, long + 0.7*r], [0, 0, long + r], [-0.7*r, 0, long + 0.7*r], [-r, 0, long], [-r, 0, -long], [-0.7*r, 0, -long - 0.7*r], [0, 0, -long - r], [0.7*r, 0, -long - 0.7*r], [r, 0, -long], [r, 0, 0]], radius: wire}
variants:
  hanging: {weight: 3, parts: [{use: link, turn: [0, 0, 90*i], step: [0, 0, pitch], repeat: links}]}
  short: {parts: [{use: link, turn: [0, 0, 90*i], step: [0, 0, pitch], repeat: 3|4|5}]}
  draped: {sizes: {bow: 80..170}, parts: [{use: link, turn: [0, 0, 90*i], at: [57*pitch*(links + 3)/bow, 0, 0], around: links + 4, axis: y, arc: bow}]}
  long: {parts: [{use: link, turn: [0, 0, 90*i], step: [0, 0, pitch], repeat: 14..22}]}
  loop: {parts: [{parts: [{use: link, turn: [0, 0, 45 + 90*i], at: [3.2*pitch, 0, 0], around: 20, axis: y}], turn: [90, 0, 0]}]}
  roller: {sizes: {r: 0.005..0.01}, parts: [{parts: [{box: [4.6*r, 1.8*r, 0.25*r], corner: 0.85*r, at: [0, 0, r + 0.25*r*(i % 2)], mirror: z}, {cylinder: [1.3*r, 1.3*r, 2.8*r], at: [1.4*r, 0, 0]}], step: [2.8*r, 0, 0], repeat: links}]}
