name: stretcher
aliases: [gurney]
keywords: [medical, ambulance, hospital, rescue, patient, litter]
description: A narrow bed carried between two poles or raised on a wheeled frame.
sizes: {l: 1.85..2.05, w: 0.52..0.62, h: 0.7..0.9, head: 0..40}
define:
  poles: [{tube: [[w/2, -l/2 - out, 0], [w/2, l/2 + out, 0]], radius: 0.017, mirror: x}]
  trolley:
    - {use: poles, sizes: {out: 0}}
    - {box: [w, [-l/2, 0.15*l], [0, 0.08]], round: 0.025}
    - {box: [w, [0, 0.35*l], [0, 0.08]], round: 0.025, turn: [head, 0, 0], at: [0, 0.15*l, 0]}
    - {tube: [[w/2, -0.2*l, 0], [w/2, -0.2*l, 0.2], [w/2, 0.15*l, 0.2], [w/2, 0.15*l, 0]], radius: 0.012, mirror: x}
    - {cylinder: [0.15, 0.15, 0.04], turn: [0, 90, 0], at: [w/2, 0.33*l, 0.075 - h], mirror: xy}
    - {tube: [[0, 0.33*l, 0.16 - h], [w/2, 0.33*l, 0.16 - h], [w/2, 0, 0.16 - h]], radius: 0.018, mirror: xy}
variants:
  ambulance: {weight: 2, parts: [{use: trolley}, {tube: [[0.45*w, 0.3*l, 0.16 - h], [0.45*w, -0.25*l, 0]], radius: 0.018, mirror: xy}]}
  canvas: {parts: [{use: poles, sizes: {out: 0.2}}, {box: [w, l, 0.01]}, {box: [0.02, 0.06, [-0.12, 0]], at: [w/2, 0.35*l, 0], mirror: xy}]}
  hospital: {parts: [{use: trolley}, {box: [w, 0.66*l, 0.08], at: [0, 0, 0.2 - h]}, {box: [0.18, 0.14, [0.2 - h, 0]], at: [0, 0.22*l, 0], mirror: y}]}
