name: pedestal
aliases: [plinth]
parent: stand
keywords: [display, museum, gallery, statue, base, column]
description: A block or short column on which something is shown.
sizes: {w: 0.28..0.5, h: 0.7..1.15}
variants:
  plain:
    weight: 2
    parts:
      - {box: [w, w, [0, h]]}
  moulded:
    weight: 2
    parts:
      - {revolve: [[0.62*w, 0], [0.62*w, 0.1*h], [0.45*w, 0.16*h], [0.45*w, 0.86*h], [0.6*w, 0.93*h], [0.6*w, h]], square: 1}
  column:
    weight: 2
    parts:
      - {revolve: [[w/2, 0.05*h], [0.48*w, 0.1*h], [0.33*w, 0.14*h], [0.29*w, 0.86*h], [0.48*w, 0.95*h]]}
      - {box: [1.05*w, 1.05*w, [0, 0.05*h]], step: [0, 0, 0.95*h], repeat: 2}
  drum:
    sizes: {w: 0.35..0.8, h: 0.3..0.9}
    parts:
      - {cylinder: [w, w, [0, h]]}
  stepped:
    sizes: {w: 0.7..1.2, h: 0.5..0.9}
    parts:
      - {box: [w, w, [0, 0.15*h]]}
      - {box: [0.8*w, 0.8*w, [0, 0.3*h]]}
      - {box: [0.6*w, 0.6*w, [0, h]]}
      - {box: [0.7*w, 0.7*w, [0.9*h, h]]}
  baluster:
    parts:
      - {revolve: [[w/2, 0], [w/2, 0.06*h], [0.18*w, 0.14*h], [0.4*w, 0.32*h], [0.15*w, 0.75*h], [0.2*w, 0.9*h], [w/2, 0.95*h], [w/2, h]]}
