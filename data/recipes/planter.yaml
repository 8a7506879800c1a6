name: planter
aliases: [planter box]
keywords: [garden, plants, trough, window box, raised bed, street]
description: A broad, sturdy open container for growing plants.
sizes: {w: 0.7..1.4, d: w*(0.28..0.45), h: d*(0.8..1.2), flare: 1..1.15}
define:
  box:
    - {box: [w, d, [0, h]], taper: flare}
    - {box: [0.88*w, d - 0.12*w, [0.2*h, 1.01*h]], taper: flare, cut: true}
    - {box: [0.93*w, 0.9*d, [0.1*h, h*(0.2|0.85)]]}
variants:
  trough:
    weight: 2
    parts:
      - {use: box}
  square:
    weight: 2
    sizes: {w: 0.35..0.7, d: w, flare: 1..1.35}
    parts:
      - {use: box}
      - {box: [0.06, 0.06, [-0.04, 1.08*h]], at: [w/2, d/2, 0], mirror: xy, when: flare<1.12}
  planted:
    weight: 2
    parts:
      - {use: box}
      - {ellipsoid: [0.3*w, d, [0.7*h, h*(1.5..2.2)]], at: [-0.33*w, 0, 0], to: [0.33*w, 0, 0], repeat: 4, vary: true}
  round:
    sizes: {w: 0.4..1, h: w*(0.5..1)}
    parts:
      - {revolve: [[0, 0], [0.33*w, 0], [0.47*w, 0.5*h], [w/2, h]], wall: 0.05*w, smooth: true}
  tall:
    sizes: {w: 0.25..0.35, d: w, h: w*(2..3), flare: 1.3..1.5}
    parts:
      - {use: box}
  on legs:
    sizes: {h: 0.25}
    parts:
      - {use: box}
      - {box: [0.05, 0.05, [-0.55, 0.1]], at: [0.46*w, 0.42*d, 0], mirror: xy}
