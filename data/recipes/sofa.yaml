name: sofa
aliases: [couch, settee]
parent: seat
keywords: [furniture, seating, living room, upholstered, chesterfield, davenport]
description: A long, deep, padded seat with a low back and arms, straight or turning a corner.
sizes:
  w: 1.9..2.45
  d: 0.8..1
  foot: 0.02..0.1
  seat: 0.38..0.47
  h: 0.7..0.95
  back: 0.14..0.24
  arm: 0.12..0.27
  rest: seat + (0.12..0.24)  # The height of the arms.
  soft: 0.01..0.07
  places: 2|3|3
  side: 1|-1
define:
  run:  # A stretch of seat and back, `length` long.
    - {box: [length, d, [foot, seat - 0.12]]}
    - {box: [length, [d/2 - back, d/2], [foot, h - (0..0.1)]], round: soft}
    - at: [length/places/2 - length/2, 0, 0]
      repeat: places
      step: [length/places, 0, 0]
      parts:
        - {box: [length/places, [-d/2 - 0.02, d/2 - back], [seat - 0.14, seat]], round: soft}
        - {box: [length/places, 0.12..0.18, [-0.03, h - seat]], round: soft, turn: [-(6..16), 0, 0], at: [0, d/2 - back - 0.06, seat], chance: 0.75}
    - {box: [0.05, 0.05, [0, foot]], at: [length/2 - 0.03, d/2 - 0.07, 0], mirror: xy}
  arm:
    - {box: [arm, d, [foot, rest]], round: soft}
  straight:
    - {use: run, sizes: {length: w - 2*arm}}
    - {use: arm, at: [w/2 - arm/2, 0, 0], mirror: x}
variants:
  three seats:
    weight: 3
    parts: [{use: straight}]
  two seats:
    weight: 3
    sizes: {w: 1.4..1.85, places: 2}
    parts: [{use: straight}]
  corner:
    weight: 2
    sizes: {w: 2.2..3.2, reach: 0.8..1.9}
    parts:
      - scale: [side, 1, 1]
        parts:
          - {use: run, sizes: {length: w}}
          - {use: arm, at: [-w/2, 0, 0], chance: 0.8}
          - {box: [[w/2 - back - 0.08, w/2], d, [foot, h - 0.04]], round: soft}
          - turn: [0, 0, -90]
            at: [w/2 - d/2, -d/2 - reach/2, 0]
            parts:
              - {use: run, sizes: {length: reach, places: 2}}
              - {use: arm, at: [reach/2, 0, 0], chance: 0.7}
  rolled arms:
    weight: 2
    sizes: {w: 1.7..2.4, h: 0.8..1, soft: 0.04..0.08, arm: 0.15..0.22}
    parts:
      - {use: straight}
      - {tube: [[0, -d/2, 0], [0, d/2 - 0.05, 0]], radius: 0.65*arm, at: [w/2 - 0.3*arm, 0, rest - 0.04], mirror: x}
  low modern:
    weight: 2
    sizes: {w: 2..3.1, d: 0.85..1.05, seat: 0.34..0.42, h: 0.6..0.76, rest: 0.5..h, soft: 0.005..0.03}
    parts: [{use: straight}]
  on legs:
    weight: 2
    sizes: {w: 1.4..2.3, d: 0.68..0.85, foot: 0.14..0.25, back: 0.07..0.14, arm: 0.05..0.13, h: 0.72..0.88}
    parts: [{use: straight}]
  chaise:
    sizes: {w: 2.3..3.1, places: 3, h: 0.66..0.88}
    parts:
      - {use: straight}
      - {box: [0.85, [-d/2 - (0.55..0.85), 0], [foot, seat]], round: soft, at: [side*(w/2 - 0.5), 0, 0]}
  armless:
    sizes: {w: 1.4..2.2, foot: 0.04..0.22, back: 0.1..0.2}
    parts: [{use: run, sizes: {length: w}}]
