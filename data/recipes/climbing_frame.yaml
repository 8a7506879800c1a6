name: climbing frame
aliases: [jungle gym]
keywords: [playground, park, children, bars, climbing, monkey bars]
description: An open frame of bars to climb on.
sizes: {w: 2..3.2, h: 1.8..2.3, r: 0.022}
variants:
  overhead ladder:
    weight: 2
    parts:
      - {tube: [[-w/2, 0.35, 0], [-w/2, 0.35, h], [w/2, 0.35, h], [w/2, 0.35, 0]], radius: 0.035, mirror: y}
      - {box: [0.035, 0.7, 0.035], at: [-w/2, 0, h], to: [w/2, 0, h], repeat: 9}
      - {box: [0.035, 0.7, 0.035], at: [w/2, 0, 0.3], to: [w/2, 0, 0.6*h], repeat: 3, mirror: x}
  dome:
    parts:
      - {ring: w/2, radius: r, sweep: 180, turn: [90, 0, 0], around: 5, arc: 144}
      - {ring: w/2*cos(22*i), radius: r, at: [0, 0, w/2*sin(22*i)], repeat: 4}
  cube:
    parts:
      - at: [0, -h/2, 0]
        to: [0, h/2, 0]
        repeat: 4
        parts:
          - {box: [0.04, 0.04, [0, h]], at: [-h/2, 0, 0], to: [h/2, 0, 0], repeat: 4}
          - {box: [h, 0.04, 0.04], at: [0, 0, h/3], to: [0, 0, h], repeat: 3}
      - {box: [0.04, h, 0.04], at: [h/2, 0, h/3], to: [h/2, 0, h], repeat: 3, mirror: x}
  arch:
    parts:
      - {ring: w/2, radius: 0.03, sweep: 180, turn: [90, 0, 0], at: [0, 0.4, 0], mirror: y}
      - {box: [0.035, 0.8, 0.035], at: [w/2*cos(15 + 15*i), 0, w/2*sin(15 + 15*i)], repeat: 11}
