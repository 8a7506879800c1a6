name: bin
aliases: [trash can, garbage can, dustbin, trash bin, rubbish bin, waste bin, garbage bin]
keywords: [container, waste, rubbish, litter, refuse, pedal bin]
description: An upright tub for rubbish, round or rectangular, open or lidded.
sizes:
  w: 0.26..0.42
  d: w*(0.6..0.8)
  h: w*(1.05..1.7)
  flare: 1.1..1.35
variants:
  rectangular:
    weight: 3
    parts:
      - {revolve: [[0, 0], [w/2/flare, 0], [w/2, 0.95*h], [0.53*w, 0.96*h], [0.53*w, h]], wall: 0.005, square: 0.7..0.9, scale: [1, d/w, 1]}
      - {ellipsoid: [0.8*w, 0.8*d, 0.25*h], square: 0.5, at: [0, 0, h*(0.3..0.75)], chance: 0.3}
  round:
    weight: 3
    parts:
      - {revolve: [[0, 0], [w/2/flare, 0], [w/2, h]], wall: 0.005}
      - {ring: w/2, radius: 0.008, at: [0, 0, h]}
  pedal:
    weight: 2
    sizes: {h: w*(1.3..2.2), square: 0|0|0.7}
    parts:
      - {revolve: [[w/2, 0], [w/2, h], [0.4*w, h + 0.03], [0, h + (0.035..0.08)]], square: square}
      - {box: [0.1, 0.1, [0.015, 0.03]], at: [0, -w/2, 0]}
  swing top:
    sizes: {w: 0.32..0.55, h: w*(1.3..1.9)}
    parts:
      - {box: [w/flare, d/flare, [0, h]], taper: flare, corner: 0.04}
      - {box: [w + 0.02, d + 0.02, [h, h + (0.05..0.2)]], taper: [0.9, 0.2..0.8], corner: 0.03}
  wheelie:
    sizes: {w: 0.48..0.62, d: 1.18*w, h: 0.9..1.08}
    parts:
      - {box: [0.8*w, 0.76*d, [0.02, h]], taper: [1.22, 1.28], corner: 0.05}
      - {box: [w + 0.02, d + 0.02, [h, h + 0.05]], corner: 0.06, taper: 0.92}
      - {cylinder: [0.22, 0.22, 0.05], turn: [0, 90, 0], at: [0.45*w, 0.38*d, 0.11], mirror: x}
      - {tube: [[-0.35*w, d/2 + 0.04, h], [0.35*w, d/2 + 0.04, h]], radius: 0.016}
  ribbed:
    sizes: {w: 0.42..0.55, h: 0.6..0.75}
    parts:
      - {revolve: [[0.42*w, 0], [w/2, h], [0.53*w, h], [0.53*w, h + 0.03], [0, h + 0.08]]}
      - {tube: [[0.42*w, 0, 0.04], [0.49*w, 0, 0.9*h]], radius: 0.01, around: 14}
      - {ring: 0.05, radius: 0.008, turn: [90, 0, 0], at: [0, 0, h + 0.07]}
      - {ring: 0.05, radius: 0.007, at: [w/2, 0, 0.8*h], mirror: x}
