name: bench
parent: seat
keywords: [furniture, seating, park, garden, hallway, settle]
description: A long, narrow seat of slats or planks for several people, with or without a back.
sizes:
  w: 1.3..2.2
  d: 0.38..0.52
  h: 0.4..0.47
  back: 0.36..0.5
  lean: 0.03..0.14
  leg: 0.018..0.032
  end: w/2 - (0.03..0.2)
  slats: 3|4|5
define:
  seat:
    - {box: [w, 0.82*d/slats, 0.03], at: [0, -d/2 + d/slats/2, h], step: [0, d/slats, 0], repeat: slats}
  backrest:
    - {box: [w, 0.025, 0.65*back/slats], at: [0, d/2 + 0.25*lean, h + 0.25*back], to: [0, d/2 + lean, h + back], repeat: slats}
  frames:
    - {tube: [[end, -0.45*d, 0], [end, -0.45*d, h - 0.03], [end, d/2, h - 0.03]], radius: leg, square: 1, mirror: x}
    - {tube: [[end, d/2 + 0.06, 0], [end, d/2, h], [end, d/2 + lean + 0.02, h + back]], radius: leg, square: 1, mirror: x}
  arms:
    - {tube: [[end, -0.45*d, h], [end, -0.45*d, h + 0.21], [end, d/2 + lean/2, h + 0.22]], radius: leg, square: 1, mirror: x}
variants:
  park:
    weight: 4
    parts: [{use: seat}, {use: backrest}, {use: frames}, {use: arms, chance: 0.6}]
  garden:
    weight: 2
    sizes: {w: 1.2..1.8, end: w/2 - 0.03, leg: 0.025..0.032}
    parts:
      - {use: seat}
      - {use: frames}
      - {use: arms}
      - {box: [w, 0.035, 0.07], at: [0, d/2, h + 0.07], to: [0, d/2 + lean, h + back], repeat: 2}
      - {box: [0.045, 0.015, [0.07, back]], turn: [-57*lean/back, 0, 0], at: [0.12 - w/2, d/2, h], to: [w/2 - 0.12, d/2, h], repeat: 9..14}
      - {box: [w, 0.025, 0.06], at: [0, -0.45*d, h - 0.04]}
      - {box: [0.03, d, 0.04], at: [end, 0, 0.14], mirror: x}
  backless:
    weight: 3
    sizes: {w: 1..2.5, d: 0.3..0.5, leg: 0.014..0.032}
    parts:
      - one_of: [{use: seat}, {box: [w, d, [h - 0.03, h + (0.01..0.07)]]}]
      - {box: [2.2*leg, 2.2*leg, [0, h]], at: [end, d/2 - 0.04, 0], mirror: xy}
      - {box: [0.04, d - 0.08, 0.04], at: [end, 0, 0.02|0.15], mirror: x, chance: 0.6}
      - {box: [2*end, 0.03, 0.05], at: [0, 0, 0.15|0.37], chance: 0.4}
  cast iron:
    weight: 2
    sizes: {end: w/2 - 0.03}
    parts:
      - {use: seat}
      - {use: backrest}
      - {tube: [[end, -0.6*d, 0], [end, -0.35*d, 0.7*h], [end, 0, h - 0.03], [end, 0.4*d, 0.7*h], [end, 0.7*d, 0]], radius: 0.022, smooth: true, mirror: x}
      - {tube: [[end, -d/2, h - 0.03], [end, 0.4*d, h], [end, d/2 + lean, h + back]], radius: 0.022, smooth: true, mirror: x}
      - {tube: [[end, -0.45*d, h], [end, -0.45*d, h + 0.19], [end, 0, h + 0.23], [end, d/2 + lean/2, h + 0.2]], radius: 0.018, smooth: true, mirror: x}
  slab:
    weight: 2
    sizes: {top: 0.04..0.12}
    parts:
      - {box: [w, d, [h - top, h]]}
      - {box: [top*(0.8..3), d*(0.75..1), [0, h - top]], at: [end - 0.04, 0, 0], to: [0.04 - end, 0, 0], repeat: 2|2|2|3}
  on blocks:
    sizes: {block: 0.25..0.5}
    parts:
      - {box: [w, 0.9*d, [h - 0.06, h]]}
      - {box: [[w/2 - block, w/2], d, [0, h - (0|0.06)]], mirror: x}
  pew:
    sizes: {w: 1.5..3.2}
    parts:
      - {box: [w, d, 0.04], at: [0, 0, h]}
      - {box: [w, 0.03, [0, back]], turn: [-8, 0, 0], at: [0, d/2, h]}
      - {extrude: [[-d/2, 0], [d/2 + 0.05, 0], [d/2 + 0.09, h + back], [0.3*d, h + back], [0.1*d, h + 0.22], [-d/2, h + 0.18]], plane: yz, depth: 0.05, at: [w/2, 0, 0], mirror: x}
  on posts:
    sizes: {w: 1.6..2.6, slats: 2|3, end: w*(0.3..0.4)}
    parts:
      - {use: seat}
      - {use: backrest}
      - {tube: [[end, -d/2, h - 0.04], [end, d/2, h - 0.04], [end, d/2 + lean + 0.03, h + back]], radius: 0.025, mirror: x}
      - {box: [0.07, 0.07..0.3, [0, h]], at: [end, 0.03, 0], mirror: x}
      - {box: [0.08, d, [0, 0.03]], at: [end, 0.03, 0], mirror: x}
  upholstered:
    sizes: {w: 1..1.9, pad: 0.08..0.2}
    parts:
      - {box: [w, d, [h - pad, h]], round: 0.03}
      - {box: [0.035, 0.035, [0, h - pad]], taper: 1.4, at: [w/2 - 0.06, d/2 - 0.05, 0], mirror: xy}
      - {box: [0.06, d, [h - pad, h + 0.18]], round: 0.025, at: [w/2, 0, 0], mirror: x, chance: 0.35}
  storage:
    sizes: {w: 1..2}
    parts:
      - {box: [w, d, [0, h - 0.04]]}
      - {box: [w + 0.03, d + 0.03, [h - 0.04, h]], round: 0.015}
      - {box: [w, 0.03, [h, h + back]], at: [0, d/2, 0], chance: 0.4}
