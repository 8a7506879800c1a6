name: skyscraper
aliases: [high-rise]
parent: building
keywords: [city, tower block, office, downtown, architecture]
description: A very tall, slender building, straight, stepped or tapering.
sizes: {w: 28..55, d: w*(0.7..1), h: w*(3.5..6.5)}
variants:
  slab:
    weight: 2
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [0.6*w, 0.6*d, [h, 1.04*h]]}
  setbacks:
    weight: 2
    parts:
      - {box: [w*(1.3 - 0.28*i), d*(1.3 - 0.28*i), [0, h*(0.25 + 0.25*i)]], repeat: 4}
      - {cylinder: [0.12*w, 0.12*w, [h, 1.2*h]], taper: 0.1}
  tapering:
    parts:
      - {box: [1.2*w, 1.2*d, [0, h]], taper: 0.3..0.7}
      - {cylinder: [2, 2, [h, 1.15*h]]}
  round:
    parts:
      - {revolve: [[w/2, 0], [0.55*w, 0.4*h], [0.42*w, 0.85*h], [0.2*w, h]], smooth: true}
  bundled:
    parts:
      - {box: [w/2, w/2, [0, h*(0.55..1)]], at: [w/4, w/4, 0], mirror: xy, vary: true}
