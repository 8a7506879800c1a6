name: tank
aliases: [battle tank, army tank]
keywords: [vehicle, military, armoured, tracks, turret, war]
description: A low armoured hull on two tracks, with a turret and a long gun.
sizes: {l: 6..7.8, w: 3..3.7, h: 1.4..1.7, gun: 4.5..6, bore: 0.11, aim: 0|0|(-50..50), y0: -0.5..0.2, elevation: 0..10}
parts:
  - {extrude: [[-0.36*l, 0], [0.38*l, 0], [l/2, 0.7], [0.47*l, 1.1], [-0.47*l, 1.1], [-l/2, 0.7]], plane: yz, depth: [w/2 - 0.62, w/2], mirror: x}
  - {box: [w - 1.2, 0.94*l, [0.45, 1.1]]}
  - {box: [w, 0.96*l, [1.05, h]], taper: [0.75..0.97, 0.8]}
  - at: [0, y0, h + 0.4]
    turn: [0, 0, aim]
    parts:
      - {tube: [[0, -0.5, 0], [0, -gun, 0]], radius: [1.4*bore, bore, 0.8*bore], turn: [-elevation, 0, 0]}
      - {cylinder: [0.7, 0.7, [0, 0.65]], at: [0.45, 0.3, 0]}
variants:
  angular turret:
    weight: 3
    parts: [{box: [0.8*w, [-1.5, 1.6..2.4], [0, 0.8]], taper: 0.8, corner: 0.4, turn: [0, 0, aim], at: [0, y0, h]}]
  domed turret:
    weight: 2
    parts: [{ellipsoid: [0.75*w, 2.9, 1.7], at: [0, y0, h + 0.05]}]
  short gun:
    sizes: {l: 5..6, w: 2.5..2.9, h: 1.7..2, gun: 2.3..3.3}
    parts: [{cylinder: [1.9, 2.2, [0, 0.9]], taper: 0.8, at: [0, y0, h]}]
  howitzer:
    sizes: {y0: 1..1.5, gun: 6..7.5, elevation: 5..35, aim: 0}
    parts: [{box: [0.88*w, 3.3, [0, 1.2]], taper: 0.88, at: [0, y0, h]}]
  light:
    sizes: {l: 4.2..5, w: 2.3..2.6, h: 1.3..1.5, gun: 2..2.8, bore: 0.06}
    parts:
      - {box: [1.5, 1.8, [0, 0.8]], taper: 0.75, corner: 0.3, turn: [0, 0, aim], at: [0, y0, h]}
