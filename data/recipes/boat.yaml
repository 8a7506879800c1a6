name: boat
keywords: [vehicle, watercraft, vessel, motorboat, speedboat, yacht, dinghy, tugboat]
description: A hull with a pointed bow, open with thwarts or decked with a cabin.
sizes: {l: 5..9, w: l*(0.28..0.38), h: l*(0.11..0.15)}
define:
  hull:
    - {extrude: [[0, -0.56*l], [0.27*w, -0.42*l], [0.45*w, -0.2*l], [w/2, 0.1*l], [0.43*w, 0.44*l], [-0.43*w, 0.44*l], [-w/2, 0.1*l], [-0.45*w, -0.2*l], [-0.27*w, -0.42*l]], depth: h, taper: [0.45, 0.82], turn: [0, 180, 0]}
variants:
  motorboat:
    weight: 2
    parts:
      - {use: hull}
      - {box: [0.55*w, [-0.1*l, 0.36*l], [-0.1*h, h]], cut: true}
      - {box: [0.7*w, 0.04, [0, 0.6*h]], turn: [-35, 0, 0], at: [0, -0.13*l, h/2]}
      - {box: [0.4, 0.55, [-0.3*h, 0.9*h]], round: 0.12, at: [0, 0.46*l, 0]}
  rowing:
    weight: 2
    sizes: {l: 3..4.5, h: 0.14*l}
    parts:
      - {use: hull}
      - {use: hull, scale: [0.94, 0.97, 1], at: [0, 0, 0.04], cut: true}
      - {box: [0.78*w, 0.24, 0.03], at: [0, -0.15*l, 0.25*h], to: [0, 0.3*l, 0.25*h], repeat: 2|3}
  cruiser:
    weight: 2
    sizes: {l: 9..16}
    parts:
      - {use: hull}
      - {box: [0.72*w, [-0.24*l, 0.26*l], [h/2, 1.25*h]], taper: [0.85, 0.7], round: 0.15}
      - {box: [0.55*w, [-0.05*l, 0.2*l], [1.2*h, 1.75*h]], taper: 0.8, chance: 0.6}
  fishing:
    parts:
      - {use: hull}
      - {box: [0.5*w, 0.2*l, [h/2, 2.1*h]], at: [0, -0.12*l, 0]}
      - {tube: [[0, 0, h/2], [0, 0, 3.5*h], [0, 0.35*l, 2*h]], radius: 0.05}
  canoe:
    sizes: {l: 4..5.5, w: 0.8..0.95, h: 0.35..0.42}
    parts:
      - {revolve: [[0, 0], [0.35*w, 0.2*h], [w/2, h]], open: true, smooth: true, scale: [1, l/w, 1]}
      - {box: [0.85*w, 0.15, 0.02], at: [0, 0.2*l, 0.85*h], mirror: y}
  inflatable:
    sizes: {l: 2.8..4.5, w: 0.45*l}
    parts:
      - {tube: [[0.38*w, l/2, 0], [0.38*w, -0.2*l, 0], [0, -0.45*l, 0.12], [-0.38*w, -0.2*l, 0], [-0.38*w, l/2, 0]], radius: 0.22, smooth: true, ends: round}
      - {box: [0.7*w, [-0.28*l, 0.42*l], [-0.2, -0.14]]}
      - {box: [0.3, 0.4, [-0.4, 0.5]], round: 0.1, at: [0, 0.45*l, 0]}
