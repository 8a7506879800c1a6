name: bottle
keywords: [container, drink, glass, plastic, packaging, liquor, flask, potion]
description: A tall, round body that narrows at the shoulder into a neck.
sizes:
  h: 0.22..0.33
  r: h*(0.115..0.145)
  neck: r*(0.33..0.42)
define:
  cap:
    - {cylinder: [2.3*neck, 2.3*neck, [0.94*h, h]]}
variants:
  wine:
    weight: 3
    sizes: {shoulder: h*(0.54..0.64)}
    parts:
      - {revolve: [[0.9*r, 0], [r, 0.02*h], [r, shoulder], [0.85*r, shoulder + 0.055*h], [1.15*neck, shoulder + 0.12*h], [neck, shoulder + 0.18*h], [neck, h]]}
      - {use: cap}
  long neck:
    weight: 3
    sizes: {shoulder: h*(0.4..0.56), r: h*(0.12..0.15)}
    parts:
      - {revolve: [[0.9*r, 0], [r, 0.02*h], [r, shoulder], [0.85*r, shoulder + 0.08*h], [0.55*r, shoulder + 0.2*h], [neck, 0.92*h], [neck, h]]}
      - {use: cap}
  water:
    weight: 3
    sizes: {r: h*(0.135..0.18), waist: 0.86..1}
    parts:
      - {revolve: [[0.8*r, 0], [r, 0.04*h], [r, 0.3*h], [waist*r, 0.4*h], [r, 0.52*h], [r, h*(0.62..0.72)], [0.78*r, 0.82*h], [neck, 0.91*h], [neck, h]]}
      - {use: cap}
  contoured:
    weight: 2
    sizes: {r: h*(0.13..0.16)}
    parts:
      - {revolve: [[0.85*r, 0], [r, 0.07*h], [0.82*r, 0.22*h], [r, 0.42*h], [0.95*r, 0.6*h], [0.55*r, 0.79*h], [neck, 0.92*h], [neck, h]], smooth: true}
      - {use: cap}
  spirit:
    sizes: {r: h*(0.15..0.21), neck: 0.055*h, shoulder: h*(0.58..0.7)}
    parts:
      - {revolve: [[r*(0.85..1), 0], [r, shoulder], [0.8*r, shoulder + 0.05*h], [neck, shoulder + 0.09*h]], square: 0.4..0.8, scale: [1, 0.5..1, 1]}
      - {cylinder: [2*neck, 2*neck, [shoulder, h]]}
      - {use: cap}
  stubby:
    sizes: {h: 0.1..0.25, r: h*(0.17..0.27), neck: r*(0.35..0.65)}
    parts:
      - {revolve: [[0.92*r, 0], [r, 0.03*h], [r, 0.7*h], [0.85*r, 0.78*h], [neck, 0.84*h], [neck, h]]}
      - {cylinder: [2.2*neck, 2.2*neck, [0.87*h, h]]}
  flask:
    sizes: {r: h*(0.19..0.28), neck: 0.055*h}
    parts:
      - {revolve: [[0.65*r, 0], [r, 0.16*h], [0.9*r, 0.38*h], [0.4*r, 0.58*h], [neck, 0.75*h], [neck, h]], smooth: true}
      - {use: cap}
  oval:
    sizes: {h: 0.16..0.28, r: h*(0.17..0.22), neck: 0.07*h}
    parts:
      - {revolve: [[0.85*r, 0], [r, 0.2*h], [r, 0.6*h], [0.75*r, 0.82*h], [neck, 0.88*h]], square: 0.3, scale: [1, 0.5..0.65, 1]}
      - {cylinder: [2*neck, 2*neck, [0.8*h, h]]}
