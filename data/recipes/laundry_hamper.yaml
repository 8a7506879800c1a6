name: laundry hamper
aliases: [clothes hamper, hamper]
keywords: [laundry, clothes, basket, bedroom, bathroom, wicker]
description: A tall tub or bag for dirty clothes, often with a lid.
sizes: {w: 0.38..0.5, d: w*(0.7..0.85), h: 0.52..0.7}
variants:
  lidded:
    weight: 2
    parts:
      - {box: [0.85*w, 0.85*d, [0, h]], taper: 1.15, corner: 0.05}
      - {box: [w + 0.02, d + 0.02, [h, h + 0.035]], corner: 0.06}
  round:
    weight: 2
    parts:
      - {revolve: [[0, 0], [0.42*w, 0], [w/2, h]], wall: 0.01}
      - {ring: 0.055, radius: 0.008, turn: [0, 90, 0], at: [w/2, 0, h], mirror: x}
  open with clothes:
    weight: 2
    parts:
      - {revolve: [[0, 0], [0.42, 0], [0.5, h]], wall: 0.012, square: 0.8, scale: [w, d, 1]}
      - {ellipsoid: [0.5*w, 0.75*d, 0.2], turn: [0, -30..30, 0], at: [-0.18*w, 0, h*(0.8..1)], to: [0.18*w, 0, 0.9*h], repeat: 3, vary: true}
  bag on a frame:
    parts:
      - {box: [w, d, [0.15, h]], without: [top]}
      - {tube: [[w/2 + 0.01, -d/2, 0], [w/2 + 0.01, d/2, h], [0, d/2, h]], radius: 0.012, mirror: xy}
