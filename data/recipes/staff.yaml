name: staff
keywords: [weapon, fantasy, wizard, sceptre, quarterstaff, crook, wizard staff, magic staff]
description: A tall pole, plain or topped with an orb, a crystal or a crook.
sizes: {l: 1.4..1.75, r: 0.016..0.024, s: 0.05..0.08}
parts: [{tube: [[0, 0, 0], [0.01, 0, 0.35*l], [-0.012, 0.006, 0.7*l], [0, 0, l]], radius: [0.75*r, 1.15*r], smooth: true}]
variants:
  orb: {parts: [{ellipsoid: [2*s, 2*s, 2*s], at: [0, 0, l + s]}, {tube: [[0, 0, l - 0.08], [1.1*s, 0, l + 0.7*s], [0.7*s, 0, l + 2.2*s]], radius: [r, 0.004], smooth: true, around: 3}]}
  crook: {parts: [{tube: [[0, 0, l], [-0.04, 0, l + 0.15], [0.06, 0, l + 0.26], [0.17, 0, l + 0.17], [0.12, 0, l + 0.07], [0.07, 0, l + 0.13]], radius: [1.2*r, 0.6*r], smooth: true}]}
  crystal: {parts: [{revolve: [[r, -0.06], [0.8*s, 0], [0.4*s, 0.02], [0.8*s, 0.1], [0, 0.28]], square: 1, at: [0, 0, l]}]}
  crescent: {parts: [{ring: 1.6*s, radius: 0.8*r, sweep: 290, turn: [90, -125, 0], at: [0, 0, l + 1.6*s]}, {ellipsoid: [s, s, 1.6*s], at: [0, 0, l + 0.8*s]}]}
  plain: {}
