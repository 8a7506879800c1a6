name: wheelbarrow
aliases: [barrow]
keywords: [garden, construction, cart, hauling, farm, tool]
description: A flared tray on one or two front wheels, with two legs and two long handles.
sizes: {w: 0.55..0.7, d: 0.8..1, deep: 0.2..0.32, r: 0.16..0.21, track: 0, grip: 0.85..1.05}
parts:
  - {tube: [[0.06, -0.5, r], [0.2, 0.25, 0.37], [0.29, grip, 0.52..0.65]], radius: 0.02, mirror: x}
  - {tube: [[0.17, 0.05, 0.35], [0.25, 0.35, 0], [0.23, 0.42, 0.42]], radius: 0.015, mirror: x}
  - {ellipsoid: [2*r, 2*r, 0.09], turn: [0, 90, 0], at: [-track, -0.5, r], to: [track, -0.5, r], repeat: 1 + (track > 0)}
variants:
  steel tray:
    weight: 2
    parts: [{box: [0.6*w, 0.55*d, [0.36, 0.36 + deep]], taper: [1.65, 1.8], without: [top], at: [0, -0.05, 0]}]
  rounded tub:
    weight: 2
    parts: [{revolve: [[0, 0.35], [0.3*w, 0.36], [w/2, 0.36 + deep], [0.54*w, 0.36 + deep]], open: true, square: 0.5, scale: [1, d/w, 1]}]
  two wheels:
    sizes: {track: 0.18..0.28}
    parts:
      - {box: [0.8*w, 0.7*d, [0.4, 0.42 + deep]], taper: 1.4, without: [top], at: [0, -0.1, 0]}
      - {tube: [[-track, -0.5, r], [track, -0.5, r]], radius: 0.012}
  wooden: {parts: [{box: [0.75*w, 0.7*d, [0.36, 0.36 + deep]], taper: 1.2, without: [top, back]}, {cylinder: [2.2*r, 2.2*r, 0.05], wall: 0.04, turn: [0, 90, 0], at: [0, -0.5, r]}]}
  deep: {sizes: {deep: 0.35..0.42}, parts: [{box: [0.65*w, 0.5*d, [0.34, 0.34 + deep]], taper: [1.6, 2.1], without: [top], at: [0, -0.1, 0]}]}
