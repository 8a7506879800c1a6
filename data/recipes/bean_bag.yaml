name: bean bag
aliases: [bean bag chair]
parent: seat
keywords: [furniture, soft, lounge, floor, sack, playroom]
description: A large, slumped sack with a hollow to sit in.
sizes: {w: 0.8..1.15, h: 0.55..0.8}
variants:
  pear:
    weight: 2
    parts:
      - {revolve: [[0.35*w, 0], [w/2, 0.22*h], [0.42*w, 0.6*h], [0.2*w, h], [0, 1.2*h]], smooth: true}
      - {ellipsoid: [0.62*w, 0.8*w, h], at: [0, -0.25*w, 0.9*h], cut: true}
  round:
    weight: 2
    parts:
      - {ellipsoid: [w, w, [0, 0.8*h]], square: 0.2}
      - {ellipsoid: [0.65*w, 0.7*w, 0.6*h], at: [0, -0.08*w, 0.8*h], cut: true}
  chair:
    parts:
      - {ellipsoid: [0.85*w, w, [0, 0.4]], square: 0.45}
      - {ellipsoid: [0.85*w, 0.45*w, [0.03, h + 0.1]], square: 0.35, taper: 0.75, turn: [-12, 0, 0], at: [0, 0.22*w, 0]}
  lounger:
    parts:
      - {ellipsoid: [0.8*w, 1.5*w, [0, 0.33]], square: 0.6}
      - {ellipsoid: [0.8*w, 0.35, [0, h + 0.2]], square: 0.5, turn: [-42, 0, 0], at: [0, 0.15*w, 0.1]}
