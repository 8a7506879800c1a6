name: tower
parent: building
keywords: [turret, watchtower, clock tower, bell tower, medieval, architecture]
description: A tall, narrow structure, round or square, with battlements or a pointed roof.
sizes: {h: 10..28, r: h*(0.12..0.19)}
variants:
  battlemented:
    weight: 2
    parts:
      - {revolve: [[1.1*r, 0], [r, 0.85*h], [1.25*r, 0.9*h], [1.25*r, h], [r, h], [r, 0.95*h], [0, 0.95*h]]}
      - {box: [0.25*r, 0.45*r, [h, h + 0.35*r]], at: [1.12*r, 0, 0], around: 8}
  conical roof:
    weight: 2
    parts:
      - {revolve: [[1.05*r, 0], [r, h], [1.3*r, h], [0, h + r*(1.8..3)]]}
  square:
    weight: 2
    parts:
      - {box: [1.8*r, 1.8*r, [0, h]]}
      - {box: [2.1*r, 2.1*r, [0.78*h, h]]}
      - {box: [2.3*r, 2.3*r, [h, h + r*(1..2.5)]], taper: 0}
  lookout:
    sizes: {h: 6..12, r: 0.2*h}
    parts:
      - {tube: [[1.3*r, 1.3*r, 0], [0.8*r, 0.8*r, 0.7*h]], radius: 0.08*r, mirror: xy}
      - {tube: [[-1.25*r, 1.25*r, 0.07*h], [r, r, 0.42*h], [-0.8*r, 0.8*r, 0.7*h]], radius: 0.05*r, mirror: x, around: 4}
      - {box: [2.2*r, 2.2*r, [0.7*h, 0.8*h]], without: [top]}
      - {box: [0.1*r, 0.1*r, [0.7*h, h]], at: [r, r, 0], mirror: xy}
      - {box: [2.7*r, 2.7*r, [h, 1.13*h]], taper: 0}
  tiered:
    parts:
      - {box: [r*(2.2 - 0.4*i), r*(2.2 - 0.4*i), [0, h*(0.4 + 0.25*i)]], repeat: 4}
  television:
    sizes: {h: 120..300, r: 0.03*h}
    parts:
      - {revolve: [[1.5*r, 0], [0.6*r, 0.62*h], [2.2*r, 0.67*h], [2.2*r, 0.71*h], [0.4*r, 0.75*h], [0.05*r, h]]}
