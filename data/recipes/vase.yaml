name: vase
keywords: [decor, vessel, flowers, ceramic, pottery, ornament]
description: A tall, open vessel with a swelling body, a narrower neck and a flared lip.
sizes:
  h: 0.2..0.5
  r: h*(0.2..0.36)
  base: r*(0.4..0.65)
  neck: r*(0.3..0.55)
  lip: neck*(1.1..1.6)
  wall: 0.012*h
variants:
  baluster:
    weight: 4
    parts:
      - {revolve: [[0, 0], [base, 0], [1.1*base, 0.08*h], [0.9*r, 0.38*h], [r, 0.58*h], [0.75*r, 0.75*h], [neck, 0.87*h], [lip, h]], wall: wall, smooth: true}
  pear:
    weight: 3
    sizes: {neck: r*(0.22..0.5)}
    parts:
      - {revolve: [[0, 0], [base, 0], [0.92*r, 0.14*h], [r, 0.3*h], [0.72*r, 0.52*h], [neck, 0.76*h], [lip, h]], wall: wall, smooth: true}
  round:
    weight: 3
    sizes: {r: h*(0.34..0.52)}
    parts:
      - {revolve: [[0, 0], [base, 0], [0.88*r, 0.2*h], [r, 0.46*h], [0.82*r, 0.72*h], [neck, 0.89*h], [0.9*lip, h]], wall: wall, smooth: true}
  slender:
    weight: 2
    sizes: {r: h*(0.11..0.2), neck: r*(0.4..0.7)}
    parts:
      - {revolve: [[0, 0], [base, 0], [0.8*r, 0.15*h], [r, h*(0.35..0.6)], [neck, 0.87*h], [0.9*lip, h]], wall: wall, smooth: true}
  footed urn:
    weight: 2
    parts:
      - {revolve: [[0, 0.12*h], [0.6*r, 0.22*h], [r, 0.48*h], [0.92*r, 0.68*h], [1.2*neck, 0.84*h], [1.25*lip, h]], wall: wall, smooth: true}
      - {revolve: [[base, 0], [base, 0.03*h], [0.22*r, 0.09*h], [0.3*r, 0.16*h]]}
      - {tube: [[0.9*r, 0, 0.66*h], [1.15*r, 0, 0.8*h], [0.95*r, 0, 0.92*h], [1.2*neck, 0, 0.88*h]], radius: 0.018*h, smooth: true, mirror: x, chance: 0.5}
  trumpet:
    sizes: {r: h*(0.16..0.28)}
    parts:
      - {revolve: [[0, 0], [1.2*base, 0], [1.15*base, 0.05*h], [base*(0.8..1.1), 0.35*h], [0.7*r, 0.75*h], [r, h]], wall: wall}
  straight:
    weight: 2
    sizes: {r: h*(0.12..0.22)}
    parts:
      - {revolve: [[0, 0], [r*(0.5..1.1), 0], [r*(0.6..1.1), h]], wall: wall, square: 0|1}
  globe:
    sizes: {h: 0.14..0.3, r: h*(0.5..0.6), neck: r*(0.3..0.6)}
    parts:
      - {revolve: [[0, 0], [0.45*r, 0.01*h], [0.87*r, 0.24*h], [r, 0.52*h], [0.85*r, 0.8*h], [neck, h]], wall: wall, smooth: true}
  wide mouthed:
    sizes: {r: h*(0.3..0.55), neck: r*(0.6..0.8)}
    parts:
      - {revolve: [[0, 0], [1.1*base, 0], [0.93*r, 0.2*h], [r, 0.42*h], [neck, 0.76*h], [r*(0.9..1.15), h]], wall: wall, smooth: true}
  waisted:
    sizes: {r: h*(0.16..0.3), waist: h*(0.3..0.65)}
    parts:
      - {revolve: [[0, 0], [r, 0], [0.9*r, 0.15*waist], [r*(0.25..0.55), waist], [r*(0.7..1.1), h]], wall: wall, smooth: true}
