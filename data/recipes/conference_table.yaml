name: conference table
aliases: [meeting table, boardroom table]
parent: table
keywords: [furniture, office, meeting room, long, seminar]
description: A very long table on a few broad supports.
sizes: {w: 2.4..4.8, d: 1..1.5, h: 0.74, under: 0.7, n: 2 + (w > 3.5)}
define:
  panels:
    - {box: [0.06..0.25, 0.55*d, [0, under]], at: [-0.32*w, 0, 0], to: [0.32*w, 0, 0], repeat: n}
variants:
  oblong:
    weight: 2
    parts:
      - {box: [w, d, [under, h]]}
      - {box: [0.06, 0.06, [0, under]], at: [0.08 - w/2, d/2 - 0.08, 0], to: [w/2 - 0.08, d/2 - 0.08, 0], repeat: n, mirror: y}
  racetrack:
    weight: 2
    parts:
      - {box: [w, d, [under, h]], corner: 0.49*d}
      - {revolve: [[0.33, 0], [0.33, 0.03], [0.06..0.2, 0.04], [0.06..0.2, under]], at: [-0.3*w, 0, 0], to: [0.3*w, 0, 0], repeat: n}
  boat shaped:
    weight: 2
    parts:
      - {extrude: [[-w/2, -0.36*d], [-w/4, -0.47*d], [0, -d/2], [w/4, -0.47*d], [w/2, -0.36*d], [w/2, 0.36*d], [w/4, 0.47*d], [0, d/2], [-w/4, 0.47*d], [-w/2, 0.36*d]], depth: [under, h]}
      - {use: panels}
      - {box: [0.64*w, 0.03, [0.35, under]]}
  on T legs:
    parts:
      - {box: [w, d, [under, h]], corner: 0.05}
      - {at: [-0.33*w, 0, 0], to: [0.33*w, 0, 0], repeat: n, parts: [{box: [0.08, 0.1, [0, under]]}, {box: [0.08, 0.7*d, [0, 0.04]]}]}
