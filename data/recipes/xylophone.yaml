name: xylophone
keywords: [musical instrument, percussion, glockenspiel, marimba, toy]
description: A row of bars, long to short, lying across two rails.
sizes: {l: 0.28..0.4, w: 0.45*l, bars: 8}
parts:
  - {box: [0.85*l/bars, w*(1 - 0.45*f), 0.025*l], at: [-l/2, 0, 0], to: [l/2, 0, 0], repeat: bars}
  - {tube: [[-0.55*l, 0.33*w, -0.04*l], [0.55*l, 0.17*w, -0.04*l]], radius: 0.03*l, square: 1, mirror: y}
variants:
  toy: {parts: [{tube: [[-0.3*l, -0.6*w, 0], [0.3*l, -0.5*w, 0], [0.33*l, -0.5*w, 0]], radius: 0.004}, {ellipsoid: [0.025, 0.025, 0.025], at: [0.33*l, -0.5*w, 0]}]}
  orchestral:
    sizes: {l: 1.2..1.7, w: 0.38*l, bars: 18}
    parts: [{tube: [[0, 0, -0.04], [0, 0, 0.4*f - 0.55]], radius: 0.022, at: [-l/2, 0, 0], to: [l/2, 0, 0], repeat: 14}, {box: [0.04, 0.04, [-0.85, 0]], at: [0.53*l, 0.2*w, 0], mirror: xy}, {box: [0.05, w, 0.04], at: [0.53*l, 0, -0.85], mirror: x}]
  box: {sizes: {l: 0.5..0.7, bars: 13}, parts: [{extrude: [[-0.55*l, -0.35*w], [0.55*l, -0.2*w], [0.55*l, 0.2*w], [-0.55*l, 0.35*w]], depth: [-0.14, -0.015]}]}
