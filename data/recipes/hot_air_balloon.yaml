name: hot air balloon
parent: aircraft
keywords: [flying, basket, envelope, festival, sky]
description: A huge pear-shaped envelope above a small basket.
sizes: {r: 7..10, h: r*(2.2..2.5), basket: r*(0.16..0.26)}
define:
  outline:
    - {revolve: [[0.2*r, 0], [0.6*r, 0.25*h], [r, 0.62*h], [0.72*r, 0.9*h], [0, h]], smooth: true}
parts:
  - {use: outline}
  - {box: [basket, basket, [-0.3*r - 0.75*basket, -0.3*r]], without: [top]}
  - {tube: [[basket/2, basket/2, -0.3*r], [0.14*r, 0.14*r, 0]], radius: 0.008*r, mirror: xy}
variants:
  smooth: {weight: 2}
  lobed:
    parts:
      - {tube: [[0.15*r, 0, 0.03*h], [0.5*r, 0, 0.27*h], [0.84*r, 0, 0.62*h], [0.58*r, 0, 0.86*h], [0, 0, 0.95*h]], radius: [0.05*r, 0.15*r, 0.25*r, 0.18*r, 0.05*r], smooth: true, around: 12}
  round: {sizes: {h: 2*r, basket: 0.3*r}}
