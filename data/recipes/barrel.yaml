name: barrel
aliases: [cask]
keywords: [container, wine, cellar, storage, hogshead, water butt, cooper]
description: A closed, hooped drum, straight-sided or bulging in the middle.
sizes: {h: 0.8..0.95, r: h*(0.3..0.4), end: r*(0.75..0.86)}
variants:
  wooden:
    weight: 3
    parts:
      - {revolve: [[end, -h/2], [0.3*end + 0.7*r, -h/4], [r, 0], [0.3*end + 0.7*r, h/4], [end, h/2]], smooth: true}
      - {ring: 0.3*end + 0.7*r, radius: 0.012, at: [0, 0, h/4], mirror: z}
      - {cylinder: [2*end - 0.05, 2*end - 0.05, 0.07], at: [0, 0, h/2], mirror: z, cut: true}
  steel drum:
    weight: 3
    sizes: {r: h*(0.3..0.35)}
    parts:
      - {cylinder: [2*r, 2*r, h]}
      - {ring: r, radius: 0.013, at: [0, 0, -h/2], to: [0, 0, h/2], repeat: 4}
      - {cylinder: [0.07, 0.07, 0.03], at: [0.7*r, 0, h/2]}
  plastic:
    parts:
      - {revolve: [[end, 0], [r, 0.15*h], [r, 0.75*h], [end, 0.92*h], [end + 0.02, 0.93*h], [end + 0.02, h]]}
  open:
    parts:
      - {revolve: [[0, 0], [end, 0], [0.3*end + 0.7*r, h/4], [r, h/2], [0.3*end + 0.7*r, 0.75*h], [end, h]], wall: 0.025}
      - {ring: 0.3*end + 0.7*r, radius: 0.012, at: [0, 0, h/4], to: [0, 0, 0.75*h], repeat: 2}
  on a cradle:
    sizes: {h: 0.5..0.95}
    parts:
      - {revolve: [[end, -h/2], [0.3*end + 0.7*r, -h/4], [r, 0], [0.3*end + 0.7*r, h/4], [end, h/2]], smooth: true, turn: [90, 0, 0]}
      - {box: [1.7*r, 0.07*h, [-1.25*r, -0.5*r]], at: [0, 0.3*h, 0], mirror: y}
      - {tube: [[0, -h/2, -0.5*r], [0, -0.6*h, -0.5*r], [0, -0.6*h, -0.7*r]], radius: 0.015}
  keg:
    sizes: {h: 0.4..0.6, r: 0.19..0.21}
    parts:
      - {cylinder: [2*r, 2*r, [0, h]], wall: 0.01}
      - {cylinder: [2*r, 2*r, [0.04, h - 0.07]]}
      - {ring: r, radius: 0.012, at: [0, 0, 0.35*h], to: [0, 0, 0.65*h], repeat: 2}
