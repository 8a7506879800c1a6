name: plunger
keywords: [tool, plumbing, toilet, drain, suction, bathroom]
description: A rubber cup at the foot of a straight stick.
sizes: {r: 0.06..0.078, l: 0.35..0.52}
parts: [{tube: [[0, 0, 0.85*r], [0, 0, l]], radius: 0.011, ends: round}]
variants:
  cup: {weight: 3, parts: [{revolve: [[r, 0], [0.92*r, 0.45*r], [0.6*r, 0.85*r], [0.25*r, r], [0.22*r, 1.35*r]], wall: 0.005}]}
  flanged: {parts: [{revolve: [[0.5*r, -0.6*r], [0.6*r, -0.1*r], [r, 0], [0.9*r, 0.6*r], [0.25*r, 1.1*r], [0.22*r, 1.5*r]], wall: 0.005}]}
  bellows: {parts: [{revolve: [[0.6*r, 0], [r*(1 - 0.3*f), 0.2*r], [0.6*r, 0.4*r]], at: [0, 0, -r], step: [0, 0, 0.4*r], repeat: 6}]}
