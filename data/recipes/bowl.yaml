name: bowl
keywords: [tableware, dish, crockery, soup, cereal, salad, mixing bowl, ramekin]
description: A round, open dish, wider than it is deep.
sizes:
  r: 0.07..0.16
  h: r*(0.65..1)
  base: r*(0.3..0.5)
  wall: r*(0.025..0.1)
variants:
  round:
    weight: 3
    parts:
      - {revolve: [[0, 0], [base, 0.02*h], [0.76*r, 0.3*h], [0.94*r, 0.66*h], [r, h]], wall: wall, smooth: true}
  footed:
    weight: 3
    parts:
      - {revolve: [[0, 0], [base, 0.06*h], [0.78*r, 0.42*h], [r, h]], wall: wall, smooth: true}
      - {cylinder: [2*base, 2*base, [-h*(0.06..0.18), 0.06*h]], wall: wall}
  shallow:
    weight: 2
    sizes: {h: r*(0.28..0.62)}
    parts:
      - {revolve: [[0, 0], [base, 0.02*h], [0.78*r, 0.4*h], [r, h]], wall: wall, smooth: true}
  conical:
    weight: 2
    sizes: {base: r*(0.3..0.65)}
    parts:
      - {revolve: [[0, 0], [base, 0], [(base + r)*0.53, h/2], [r, h]], wall: wall, square: 0|0|0|0.6}
  rimmed:
    sizes: {h: r*(0.5..0.85)}
    parts:
      - {revolve: [[0, 0], [base, 0], [0.65*r, 0.25*h], [0.78*r, 0.6*h], [0.84*r, 0.94*h], [r, h]], wall: wall}
  flat bottomed:
    weight: 2
    sizes: {h: r*(0.3..0.9), base: r*(0.6..0.85)}
    parts:
      - {revolve: [[0, 0], [base, 0], [0.4*base + 0.6*r, 0.2*h], [0.98*r, 0.6*h], [r, h]], wall: wall}
  thick walled:
    weight: 2
    sizes: {h: r*(0.55..1.1), wall: r*(0.12..0.24)}
    parts:
      - {revolve: [[0, 0], [0.55*r, 0.02*h], [0.87*r, 0.3*h], [r, 0.7*h], [0.97*r, h]], wall: wall, smooth: true}
  incurved:
    weight: 2
    sizes: {h: r*(0.6..1.3)}
    parts:
      - {revolve: [[0, 0], [0.55*r, 0.02*h], [0.9*r, 0.3*h], [r, 0.65*h], [r*(0.82..0.96), h]], wall: wall, smooth: true}
