name: cane
aliases: [walking stick, walking cane]
keywords: [personal, mobility, elderly, stick, crook]
description: A long, thin stick with a crook, a crosspiece or a knob on top.
sizes: {l: 0.8..0.93, r: 0.009..0.013, c: 0.05..0.07}
parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: [0.8*r, r]}, {cylinder: [2.5*r, 2.5*r, [0, 0.035]]}]
variants:
  crook: {weight: 2, parts: [{ring: c, radius: r, sweep: 195, turn: [90, 0, 0], at: [-c, 0, l]}]}
  derby: {parts: [{tube: [[0.035, 0, l], [-0.03, 0, l + 0.008], [-0.1, 0, l - 0.005]], radius: 1.2*r, smooth: true, ends: round}]}
  knob: {parts: [{ellipsoid: [0.05, 0.05, 0.055], at: [0, 0, l]}]}
  four footed: {parts: [{tube: [[0.02, 0, l], [-0.1, 0, l]], radius: 0.015}, {tube: [[0, 0, 0.02], [0.09, 0, 0.02], [0.11, 0, -0.06]], radius: 0.008, around: 4}]}
