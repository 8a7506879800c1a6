name: tent
keywords: [camping, shelter, outdoors, marquee, teepee, canvas]
description: A shelter of thin fabric, shaped as a ridge, a dome or a peaked roof.
sizes:
  w: 1.8..3
  l: w*(1..1.5)
  h: w*(0.5..0.75)
define:
  groundsheet:
    - {box: [w, l, 0.005], without: [top]}
variants:
  ridge:
    weight: 3
    parts:
      - {box: [w, l, [0, h]], taper: [0, 0.75|1|1], without: [bottom]}
      - {box: [0.5*w, [-l, -0.3*l], [0.01, 0.8*h]], taper: [0, 1], cut: true, chance: 0.5}
      - {use: groundsheet, chance: 0.7}
      - {tube: [[0, 0.4*l, h], [0, l/2 + 0.6, 0]], radius: 0.008, mirror: y, chance: 0.4}
  dome:
    weight: 3
    sizes: {l: w*(1..1.25), h: w*(0.45..0.65), square: 0.2..0.8}
    parts:
      - {revolve: [[1, 0], [0.88, 0.4*h], [0.6, 0.78*h], [0.25, 0.97*h], [0, h]], smooth: true, open: true, square: square, scale: [w/2, l/2, 1]}
      - {ellipsoid: [0.45*w, 0.6*l, 1.3*h], at: [0, -l/2, 0.1*h], cut: true, chance: 0.4}
      - {revolve: [[0, 0], [1, 0]], open: true, square: square, scale: [w/2, l/2, 1], chance: 0.8}
  wall:
    weight: 2
    sizes: {w: 2.5..5, l: w*(1..1.8), eave: h*(0.35..0.65)}
    parts:
      - {box: [w, l, [0, eave]], without: [top, bottom]}
      - {box: [w, l, [eave, h]], taper: [0, 0.4|1|1], without: [bottom]}
      - {box: [0.3*w, [-l, -0.45*l], [0, eave]], cut: true, chance: 0.5}
      - {use: groundsheet, chance: 0.5}
  canopy:
    weight: 2
    sizes: {w: 3..5, l: w*(1|1|1.5|2), h: 2.2 + w*(0.22..0.42), eave: 2..2.3}
    parts:
      - {box: [w, l, [eave, h]], taper: [0, 1 - w/l], without: [bottom]}
      - {box: [w, l, [eave - 0.25, eave]], without: [top, bottom]}
      - {box: [0.06, 0.06, [0, eave]], at: [w/2, -l/2, 0], to: [w/2, l/2, 0], repeat: 1 + l/w, mirror: x}
      - {box: [w, l, [0, eave - 0.25]], without: [top, bottom, front], chance: 0.35}
  tunnel:
    sizes: {l: w*(1.3..2), h: w*(0.45..0.6)}
    parts:
      - {revolve: [[0, -l/2], [0.8, -0.33*l], [1, -0.2*l], [1, 0.2*l], [0.8, 0.36*l], [0, l/2]], open: true, scale: [w/2, h, 1], turn: [90, 0, 0]}
      - {box: [2*w, 2*l, [-2*h, 0]], cut: true}
      - {cylinder: [w, 0.95*l, 0.005], square: 0.3}
  bell:
    sizes: {w: 3..5, h: w*(0.55..0.8)}
    parts:
      - {revolve: [[w/2, 0], [w/2, h*(0.2..0.5)], [0.2*w, 0.7*h], [0, h]], open: true}
      - {box: [0.25*w, [-w, -0.25*w], [0, 0.5*h]], taper: [0.3, 1], cut: true}
      - {tube: [[0, 0, 0], [0, 0, h]], radius: 0.03}
  pyramid:
    sizes: {l: w, h: w*(0.6..1.1)}
    parts:
      - {revolve: [[w/2, 0], [0, h]], open: true, square: 0|1}
      - {box: [0.35*w, [-w, -0.2*w], [0, 0.5*h]], taper: [0, 1], cut: true, chance: 0.6}
      - {cylinder: [w, w, 0.005], chance: 0.5}
