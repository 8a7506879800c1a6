name: american football
parent: football
keywords: [sport, gridiron, rugby, oval, pigskin, rugby ball]
description: An oval ball with pointed or blunt ends and a row of laces.
sizes: {r: 0.083..0.088, l: 0.138..0.145, tip: 0.46, tee: 90}
parts:
  - turn: [0, tee, 0]
    parts:
      - {revolve: [[0, -l], [tip*r, -0.8*l], [0.88*r, -0.4*l], [r, 0], [0.88*r, 0.4*l], [tip*r, 0.8*l], [0, l]], smooth: true}
      - {box: [0.008, 0.026, 0.005], at: [-0.98*r, 0, -0.035], to: [-0.98*r, 0, 0.035], repeat: 6, when: tip < 0.5}
variants:
  gridiron: {weight: 2}
  rugby: {sizes: {r: 0.092..0.098, l: 0.145, tip: 0.56}}
  on end: {sizes: {tee: 0..20}}
