name: tram
aliases: [streetcar, tramcar]
keywords: [vehicle, public transport, rails, trolley, city]
description: A narrow passenger car on hidden wheels, with a current collector on its roof.
sizes: {l: 11..15, w: 2.2..2.5, h: 3.1..3.4, cars: 1}
parts:
  - step: [0, l + 0.2, 0]
    repeat: cars
    parts:
      - {box: [w, l, [0.35, h]], round: 0.25, corner: 0.7}
      - {cylinder: [0.7, 0.7, 0.15], turn: [0, 90, 0], at: [0.8, 0.3*l, 0.35], mirror: xy}
      - {box: [0.6*w, 0.6*l, [h, h + 0.3]], round: 0.1}
  - {tube: [[0.3, 0, h], [0.3, 1, h + 0.9], [0.3, 0, h + 1.6], [0, 0, h + 1.6]], radius: 0.04, mirror: x}
variants:
  single: {weight: 2}
  articulated: {sizes: {l: 9..11, cars: 2|3}}
  vintage:
    sizes: {l: 8..10}
    parts:
      - {box: [2*w, 0.1*l, [1.7, 2.7]], at: [0, -0.3*l, 0], to: [0, 0.3*l, 0], repeat: 5, cut: true}
