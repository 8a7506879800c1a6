name: trailer
keywords: [vehicle, towing, cargo, utility, semi-trailer, haulage]
description: An unpowered load bed or box on wheels, with a drawbar.
sizes: {l: 2..3.5, w: 1.3..1.8, r: 0.28..0.33, tyre: 0.2, deck: 0.5, axles: 1, bar: 1}
define:
  wheel:
    - {cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0]}
parts:
  - {box: [w, l, [deck, deck + 0.08]]}
  - {use: wheel, at: [w/2 + (bar - 0.5)*0.25, 0.08*l + (1 - bar)*0.2*l, r], step: [0, 2.25*r, 0], repeat: axles, mirror: x}
  - {tube: [[0.35*w, -l/2, deck], [0, -l/2 - 1.1, deck], [0, -l/2 - 1.1, 0.1]], radius: 0.04, square: 1, mirror: x, when: bar}
variants:
  open:
    weight: 2
    parts:
      - {box: [w, l, [deck, deck + (0.3..0.55)]], without: [top]}
  box:
    weight: 2
    sizes: {axles: 1|2}
    parts:
      - {box: [w, l, [deck, deck + (1.4..1.9)]], round: 0.08}
  flatbed: {sizes: {l: 4..5.5, w: 1.9, axles: 2}}
  semi:
    sizes: {l: 12..13.6, w: 2.5, r: 0.52, tyre: 0.5, deck: 1.15, axles: 2|3, bar: 0}
    parts:
      - {box: [w, l, [deck, 4]]}
      - {box: [0.15, 0.15, [0, deck]], at: [0.7, -0.28*l, 0], mirror: x}
