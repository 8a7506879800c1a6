name: greenhouse
aliases: [glasshouse]
parent: building
keywords: [garden, plants, glass, polytunnel, growing]
description: A light, glazed house with ribs and a pitched or arched roof.
sizes: {w: 2..4, d: w*(1.2..2), h: 1.5..2, rise: w*(0.25..0.38)}
variants:
  span roof:
    weight: 3
    parts:
      - {extrude: [[-w/2, 0], [w/2, 0], [w/2, h], [0, h + rise], [-w/2, h]], plane: xz, depth: d}
      - {tube: [[w/2, 0, 0], [w/2, 0, h], [0, 0, h + rise]], radius: 0.035, at: [0, -d/2, 0], to: [0, d/2, 0], repeat: 6, mirror: x}
  tunnel:
    sizes: {w: 3..6}
    parts:
      - {cylinder: [w, 1.2*w, d], turn: [90, 0, 0]}
      - {box: [2*w, 2*d, [-w, 0]], cut: true}
  lean-to:
    parts:
      - {extrude: [[-w/2, 0], [w/2, 0], [w/2, h + 1.3*rise], [-w/2, h]], plane: xz, depth: d}
      - {tube: [[-w/2, 0, 0], [-w/2, 0, h], [w/2, 0, h + 1.3*rise]], radius: 0.035, at: [0, -d/2, 0], to: [0, d/2, 0], repeat: 6}
