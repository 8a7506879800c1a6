name: excavator
aliases: [digger]
keywords: [vehicle, construction, backhoe, earthmover, tracks]
description: A cab that swivels on tracks or wheels, with a jointed boom and a bucket.
sizes: {l: 3.6..4.5, w: 2.5..3, boom: 4.5..5.8, stick: 2.3..3, pitch: 20..55, fold: 85..130, slew: 0|0|(-60..60), tail: 2.2..2.8}
define:
  tracks:
    - {box: [0.9, l, 0.6], corner: 0.42, turn: [0, 90, 0], at: [w/2 - 0.3, 0, 0.45], mirror: x}
parts:
  - {box: [w - 1, 1.8, [0.4, 1.1]]}
  - turn: [0, 0, slew]
    parts:
      - {box: [0.92*w, [-0.4, tail], [1.05, 2.15]], round: 0.2}
      - {box: [1.05, [-1.3, 0.5], [1.05, 3]], round: 0.12, taper: [1, 0.85], at: [0.46*w - 0.52, 0, 0]}
      - at: [-0.2, -0.5, 1.6]
        turn: [-pitch, 0, 0]
        parts:
          - {extrude: [[0.2, -0.2], [0.2, 0.2], [-0.45*boom, 1.2], [-boom, 0.15], [-boom, -0.15], [-0.45*boom, 0.5]], plane: yz, depth: 0.45}
          - at: [0, -boom, 0]
            turn: [fold, 0, 0]
            parts:
              - {extrude: [[0.7, 0.2], [0, 0.4], [-stick, 0.12], [-stick, -0.12], [0, -0.2]], plane: yz, depth: 0.35}
              - {box: [0.8..1.3, [-1.1, 0], [-0.3, 0.4]], taper: [1, 0.5], without: [bottom], turn: [10..70, 0, 0], at: [0, -stick, 0]}
variants:
  crawler: {weight: 3, parts: [{use: tracks}]}
  mini:
    weight: 2
    sizes: {l: 2.7..3.2, w: 1.9..2.2, boom: 3.2..3.9, stick: 1.7..2.1, tail: 1.1..1.4}
    parts: [{use: tracks}, {box: [w, 0.12, [0, 0.5]], at: [0, -l/2 - 0.2, 0]}]
  wheeled:
    parts:
      - {box: [w - 0.9, l, [0.45, 1]]}
      - {cylinder: [1.1, 1.1, 0.55], turn: [0, 90, 0], at: [w/2 - 0.27, 0.32*l, 0.55], mirror: xy}
  reaching: {sizes: {pitch: 10..35, fold: 40..75}, parts: [{use: tracks}]}
  folded:
    sizes: {pitch: 25..35, fold: 135..150, slew: 0}
    parts:
      - {use: tracks}
