name: lounge chair
parent: chair
keywords: [furniture, seat, living room, low, relax, egg chair, papasan, accent chair]
description: A low, deep chair with a back that leans well backwards.
sizes: {w: 0.58..0.76, d: 0.55..0.66, seat: 0.34..0.42, pad: 0.07..0.13, back: 0.45..0.65, lean: 18..32}
define:
  cushions:
    - {box: [w, d, [-pad, 0]], round: 0.3*pad, turn: [-7, 0, 0], at: [0, 0, seat]}
    - {box: [w, pad, [-pad, back]], round: 0.3*pad, turn: [-lean, 0, 0], at: [0, d/2, seat - 0.03]}
  star:
    - {cylinder: [0.06, 0.06, [0.04, seat - pad]]}
    - {tube: [[0, 0, 0.08], [0.35, 0, 0.015]], radius: 0.018, around: 4|5}
variants:
  wooden frame:
    weight: 2
    parts:
      - {use: cushions}
      - {tube: [[w/2, -d/2, 0], [w/2, -0.4*d, seat + 0.17], [w/2, 0.55*d, seat + 0.1], [w/2, 0.8*d, 0]], radius: 0.022, square: 1, mirror: x}
  swivel:
    weight: 2
    parts:
      - {use: cushions}
      - {use: star}
      - {box: [0.1, 0.7*d, [seat - 0.08, seat + 0.15]], round: 0.04, at: [w/2 + 0.03, 0.08, 0], mirror: x}
  crossed steel:
    sizes: {back: 0.45}
    parts:
      - {use: cushions}
      - {tube: [[0.45*w, -d/2, 0], [0.45*w, 0.2*d, 0.55*seat], [0.45*w, 0.65*d, seat + 0.1]], radius: 0.014, smooth: true, mirror: x}
      - {tube: [[0.45*w, 0.7*d, 0], [0.45*w, 0.2*d, 0.35*seat], [0.45*w, -0.4*d, seat - 0.05]], radius: 0.014, smooth: true, mirror: x}
  egg:
    parts:
      - {turn: [-15, 0, 0], at: [0, 0.08, 0.7], parts: [{ellipsoid: [0.88, 0.8, 1]}, {ellipsoid: [0.76, 0.9, 0.8], at: [0, -0.13, 0.06], cut: true}]}
      - {use: star}
  bentwood:
    sizes: {pad: 0.06, back: 0.72}
    parts:
      - {use: cushions}
      - {tube: [[w/2, 0.45, 0], [w/2, -0.33, 0], [w/2, -0.33, 0.52], [w/2, 0.38, 0.47]], radius: 0.012, flatten: [2.5, 1, 1], square: 1, mirror: x}
  papasan:
    parts:
      - {revolve: [[0, 0], [0.3, 0.05], [0.48, 0.18], [0.55, 0.3]], wall: 0.08, smooth: true, turn: [25, 0, 0], at: [0, 0.08, 0.3]}
      - {cylinder: [0.7, 0.7, [0, 0.33]], taper: 0.7, open: true}
