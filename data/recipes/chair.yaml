name: chair
parent: seat
keywords: [furniture, seating, dining, office, stacking chair, side chair]
description: A seat for one, with a back, on four legs, a swivel base or a frame.
sizes:
  w: 0.4..0.52
  d: 0.4..0.5
  seat: 0.42..0.48
  pad: 0.025..0.08
  back: 0.38..0.6  # Its height above the seat.
  lean: 4..14
  leg: 0.028..0.048
  splay: 0..0.05
  posts: 0.42  # Where the back is held, as a share of the width.
define:
  cushion:
    - {box: [w, d, [seat - pad, seat]], round: 0.3*pad, corner: 0.01..0.1}
  legs:
    - {tube: [[w/2 - leg/2, leg/2 - d/2, seat - 0.01], [w/2 - leg/2, leg/2 - d/2, 0]], radius: [leg/2, 0.4*leg], square: 1, mirror: x}
    - {tube: [[w/2 - leg/2, d/2 - leg/2, seat], [w/2 - leg/2, d/2 + splay, 0]], radius: [leg/2, 0.4*leg], square: 1, mirror: x}
  arms:
    - {box: [0.045, [-0.42*d, 0.56*d], 0.028], at: [w/2 + 0.01, 0, seat + 0.21], mirror: x}
    - {box: [0.028, 0.035, [seat - pad, seat + 0.21]], at: [w/2 + 0.01, -0.35*d, 0], mirror: x}
  panel back:
    - turn: [-lean, 0, 0]
      at: [0, d/2 - pad/3, seat]
      parts:
        - {box: [w*(0.9..1), pad, [gap, back]], round: 0.3*pad}
        - {box: [0.025, 0.02, [-0.03, gap + 0.05]], at: [posts*w, 0, 0], mirror: x}
variants:
  dining:
    weight: 3
    parts:
      - {use: cushion}
      - {use: legs}
      - {box: [w - leg, d - leg, [seat - 0.09, seat - pad]], without: [top, bottom]}
      - {box: [0.018, d, 0.025], at: [w/2 - leg/2, 0, 0.14..0.24], mirror: x, chance: 0.5}
      - turn: [-lean, 0, 0]
        at: [0, d/2 - leg/2, seat]
        parts:
          - {box: [leg, leg, [-0.02, back]], at: [w/2 - leg/2, 0, 0], mirror: x}
          - {box: [w, 0.022, [back - (0.05..0.14), back]]}
          - one_of:
              - {box: [w, 0.018, 0.04..0.07], at: [0, 0, 0.25*back], to: [0, 0, 0.6*back], repeat: 1|2|3}
              - {box: [0.02..0.04, 0.014, [0, back]], at: [-0.27*w, 0, 0], to: [0.27*w, 0, 0], repeat: 3|4|5}
              - {box: [w*(0.3..0.9), 0.018, [0, back]]}
  office:
    weight: 3
    sizes: {w: 0.46..0.55, d: 0.45..0.52, seat: 0.44..0.54, pad: 0.05..0.1, back: 0.45..0.78, posts: 0.04}
    parts:
      - {use: cushion}
      - {use: panel back, sizes: {gap: 0..0.14}}
      - {cylinder: [0.055, 0.055, [0.08, seat - pad]]}
      - around: 5
        parts:
          - {tube: [[0, 0, 0.12], [0, 0.31, 0.07]], radius: [0.023, 0.016], square: 1}
          - {ellipsoid: [0.05, 0.06, 0.06], at: [0, 0.3, 0.03]}
      - {use: arms, chance: 0.75}
  upholstered:
    weight: 2
    sizes: {pad: 0.05..0.12, back: 0.42..0.62, leg: 0.035..0.05}
    parts:
      - {use: cushion}
      - {use: legs}
      - {use: panel back, sizes: {pad: 0.04..0.08, gap: -0.05|-0.05|0.12}}
  armchair:
    weight: 2
    sizes: {w: 0.5..0.62, d: 0.55..0.7, foot: 0.03..0.22, arm: 0.07..0.18, back: 0.3..0.6, pad: 0.1..0.2}
    parts:
      - {box: [w, d, [foot, seat]], round: 0.03}
      - {box: [w + arm, pad, [foot - seat, back]], round: 0.04, turn: [-lean, 0, 0], at: [0, d/2, seat]}
      - {box: [arm, d + 0.06, [foot, seat + (0.12..0.22)]], round: arm*(0.1..0.5), at: [w/2 + arm/2, 0.04, 0], mirror: x}
      - {box: [0.04, 0.04, [0, foot]], taper: 1.3, at: [w/2 + arm/2, d/2 - 0.03, 0], mirror: xy}
  stacking:
    weight: 2
    sizes: {pad: 0.012..0.035, back: 0.33..0.45, lean: 8..18, splay: 0.02..0.07}
    parts:
      - {use: cushion}
      - {use: panel back, sizes: {gap: 0|0|0.17}}
      - {tube: [[w/2 - 0.05, d/2 - 0.05, seat - pad], [w/2 + splay/2, d/2 + splay/2, 0]], radius: 0.01..0.016, mirror: xy}
  open arms:
    weight: 2
    sizes: {w: 0.52..0.66, d: 0.48..0.62, seat: 0.38..0.46, pad: 0.04..0.11, back: 0.38..0.58, lean: 8..22}
    parts:
      - {use: cushion}
      - {use: legs}
      - {use: arms}
      - {use: panel back, sizes: {gap: 0..0.06}}
  moulded shell:
    weight: 2
    sizes: {w: 0.42..0.56, back: 0.33..0.5, lean: 8..18, pad: 0.015..0.04}
    parts:
      - sizes: {rear: d/2 + back*sin(lean)}
        extrude: [[-d/2, -0.03], [-0.35*d, 0], [0.25*d, -0.02], [0.45*d, 0.08], [rear, back], [rear + pad, back], [0.45*d + pad, 0.06], [0.28*d, -0.02 - pad], [-0.35*d, -pad], [-d/2, -0.03 - pad]]
        plane: yz
        depth: w
        at: [0, 0, seat]
      - one_of:
          - {tube: [[0.25*w, 0.22*d, seat - pad], [w/2, d/2, 0]], radius: 0.01..0.016, mirror: xy}
          - {tube: [[0.4*w, -0.35*d, seat - pad], [w/2, -d/2, 0], [w/2, d/2, 0], [0.4*w, 0.25*d, seat - pad]], radius: 0.008, mirror: x}
          - {revolve: [[0.25, 0], [0.03, 0.04], [0.025, seat - pad]]}
  cantilever:
    sizes: {w: 0.46..0.58, d: 0.44..0.54, pad: 0.02..0.06, back: 0.36..0.5}
    parts:
      - {use: cushion}
      - {use: panel back, sizes: {gap: 0|0.15}}
      - tube: [[0, d/2, 0], [w/2, d/2, 0], [w/2, -d/2, 0], [w/2, -d/2, seat - 0.02], [w/2, d/2, seat - 0.02], [w/2, d/2 + 0.05, seat + 0.8*back]]
        radius: 0.013
        mirror: x
      - {use: arms, chance: 0.5}
  tub:
    sizes: {w: 0.55..0.75, back: 0.28..0.45, pad: 0.08..0.2}
    parts:
      - {cylinder: [w, w, [seat - pad, seat + back]], taper: 1..1.15, square: 0.2}
      - {box: [0.8*w, [-w, 0.4*w], [seat, 2]], corner: 0.3*w, taper: 1.3, cut: true}
      - {box: [2, 2, [0, 1]], turn: [20, 0, 0], at: [0, 0.4*w, seat + back], cut: true}
      - one_of:
          - {revolve: [[0.28, 0], [0.04, 0.04], [0.03, seat - pad]]}
          - {tube: [[0.28*w, 0.28*w, seat - pad], [0.38*w, 0.38*w, 0]], radius: [0.022, 0.013], mirror: xy}
  lounge:
    sizes: {w: 0.55..0.75, d: 0.55..0.7, seat: 0.33..0.4, pad: 0.05..0.12, back: 0.45..0.75, lean: 18..32}
    parts:
      - {use: cushion}
      - {use: panel back, sizes: {gap: 0}}
      - {tube: [[w/2, -d/2, 0], [w/2, -d/2, seat + (-0.05|0.17)], [w/2, 0.6*d, seat], [w/2, 0.8*d, 0]], radius: 0.018, square: 1, mirror: x}
