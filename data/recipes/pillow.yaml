name: pillow
keywords: [soft furnishing, bedding, bed, sleep, bolster, cushion]
description: A soft pad, plump in the middle and thin at its edges.
sizes:
  w: 0.38..0.55
  d: w*(0.9..1)
  t: 0.13..0.22
define:
  pad:
    - {revolve: [[0, -t/2], [0.45, -0.44*t], [0.82, -0.25*t], [1, 0], [0.82, 0.25*t], [0.45, 0.44*t], [0, t/2]], smooth: true, square: 0.75..1, scale: [w/2, d/2, 1]}
variants:
  square:
    weight: 3
    parts: [{use: pad, turn: [0|0|70, 0, 0]}]
  sleeping:
    weight: 3
    sizes: {w: 0.6..0.85, d: 0.4..0.52}
    parts: [{use: pad}]
  slumped:
    weight: 2
    sizes: {w: 0.42..0.7, d: 0.38..0.48}
    parts:
      - {ellipsoid: [w, t*(1..1.4), [0, d]], square: 0.4..0.65, taper: [0.85..1.05, 0.4..0.7], turn: [-(10..40), 0, 0]}
  propped:
    weight: 2
    sizes: {w: 0.45..0.85, d: 0.38..0.55}
    parts: [{use: pad, turn: [30..80, 0, 0]}]
  sagging:
    weight: 2
    sizes: {w: 0.5..0.9, d: 0.38..0.52, sag: 0.03..0.12}
    parts:
      - {tube: [[-w/2, 0, 0], [-w/4, 0, 0.8*sag], [0, 0, sag], [w/4, 0, sag*(0.3..1.2)], [w/2, 0, 0]], radius: [0.38*t, 0.48*t, t/2, 0.48*t, 0.38*t], flatten: [1, d/t, 1], ends: round, square: 0.5, smooth: true, turn: [0..50, 0, 0]}
  round:
    parts: [{ellipsoid: [w, w, t], square: 0..0.2}]
  bolster:
    parts: [{tube: [[-0.55*w, 0, 0], [0.55*w, 0, 0]], radius: 0.08..0.12, ends: round, bend: 15}]
