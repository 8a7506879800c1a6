name: kettle
aliases: [tea kettle]
keywords: [appliance, kitchen, boiling, water, tea, electric kettle]
description: A lidded vessel for boiling water, with a wide base, a short spout and a big handle.
sizes:
  r: 0.07..0.09
  h: 0.18..0.24
  top: r*(0.65..0.9)
define:
  body:
    - {revolve: [[r, 0], [r, 0.1*h], [top, 0.94*h], [0.3*r, h], [0.1*r, h], [0.15*r, h + 0.015]]}
  grip:
    - {tube: [[-0.8*top, 0, 0.9*h], [-r - 0.04, 0, 0.88*h], [-r - 0.05, 0, 0.5*h], [-0.9*r, 0, 0.15*h]], radius: 0.012, smooth: true}
variants:
  electric:
    weight: 3
    parts:
      - {use: body}
      - {use: grip}
      - {tube: [[0.6*top, 0, 0.72*h], [top + 0.02, 0, 0.93*h]], radius: [0.03, 0.012]}
      - {cylinder: [2.1*r, 2.1*r, [-0.02, 0]], chance: 0.7}
  stovetop:
    weight: 2
    sizes: {r: 0.09..0.115, h: 0.11..0.15}
    parts:
      - {revolve: [[0.95*r, 0], [r, 0.2*h], [0.8*r, 0.7*h], [0.35*r, h]], smooth: true}
      - {ellipsoid: [0.03, 0.03, 0.03], at: [0, 0, h + 0.01]}
      - {tube: [[0.7*r, 0, 0.45*h], [1.25*r, 0, 0.9*h]], radius: [0.025, 0.013]}
      - {ring: 0.7*r, radius: 0.009, sweep: 180, scale: [1, 1.5, 1], turn: [90, 0, 0], at: [0, 0, 0.75*h]}
  gooseneck:
    sizes: {h: 0.12..0.16}
    parts:
      - {use: body}
      - {use: grip}
      - {tube: [[0.9*r, 0, 0.15*h], [r + 0.035, 0, 0.3*h], [r + 0.04, 0, 0.85*h], [r + 0.08, 0, 0.95*h]], radius: 0.006, smooth: true}
  dome:
    sizes: {r: 0.095..0.11, h: 0.15..0.18}
    parts:
      - {revolve: [[r, 0], [r, 0.2*h], [0.8*r, 0.65*h], [0.35*r, 0.97*h], [0, h]], smooth: true}
      - {cylinder: [2.05*r, 2.05*r, [-0.025, 0.005]]}
      - {tube: [[0.65*r, 0, 0.5*h], [1.15*r, 0, 0.85*h]], radius: [0.027, 0.014]}
      - {tube: [[0.2*r, 0, h], [-0.3*r, 0, 1.3*h], [-1.15*r, 0, h], [-0.9*r, 0, 0.35*h]], radius: 0.012, smooth: true}
  camp:
    sizes: {r: 0.075..0.11, h: r*(1..1.4), top: 0.9*r}
    parts:
      - {use: body}
      - {tube: [[0.9*r, 0, 0.35*h], [1.3*r, 0, 0.55*h], [1.5*r, 0, h]], radius: [0.018, 0.009], smooth: true}
      - {tube: [[-0.7*r, 0, 0.9*h], [-0.65*r, 0, h + r], [0.65*r, 0, h + r], [0.7*r, 0, 0.9*h]], radius: 0.006}
