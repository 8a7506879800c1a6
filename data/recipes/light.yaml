name: light
aliases: [light fixture, light fitting, luminaire]
keywords: [lighting, lamp, ceiling, wall, bulb, fluorescent]
description: A fitting that gives light, on a ceiling, a wall, a cord or a stand.
sizes: {r: 0.12..0.22}
variants:
  ceiling dome:
    weight: 2
    parts:
      - {revolve: [[0, -0.6*r], [0.6*r, -0.48*r], [0.95*r, -0.1*r], [r, -0.1*r], [r, 0.02]]}
  pendant:
    weight: 2
    parts:
      - {revolve: [[r, 0], [0.75*r, 0.55*r], [0.2*r, r], [0.02, 1.2*r]], open: true, smooth: true}
      - {ellipsoid: [0.06, 0.06, 0.1], at: [0, 0, 0.6*r]}
      - {tube: [[0, 0, r], [0, 0, 0.75]], radius: 0.005}
      - {cylinder: [0.1, 0.1, 0.025], at: [0, 0, 0.75]}
  strip:
    weight: 2
    parts:
      - {box: [0.9..1.5, 0.1..0.3, 0.07], round: 0.02}
  wall:
    weight: 2
    parts:
      - {cylinder: [0.11, 0.11, 0.02], turn: [90, 0, 0]}
      - {tube: [[0, 0, 0], [0, -0.1, -0.03], [0, -0.14, 0.08]], radius: 0.008, smooth: true}
      - {cylinder: [0.1, 0.1, [0.06, 0.2]], taper: 0.7..1.6, open: true, at: [0, -0.14, 0]}
  spot:
    parts:
      - {revolve: [[0, 0.06], [0.03, 0.05], [0.045, -0.06]], wall: 0.004, turn: [-50, 0, 0]}
      - {cylinder: [0.015, 0.015, [0.03, 0.1]]}
      - {cylinder: [0.09, 0.09, [0.1, 0.12]]}
  standing:
    sizes: {h: 0.5|1.6}
    parts:
      - {cylinder: [2*r, 2*r, [h - 1.3*r, h]], taper: 0.7, open: true}
      - {revolve: [[0.7*r, 0], [0.7*r, 0.02], [0.012, 0.04], [0.012, h - 0.5*r]]}
  globe:
    parts:
      - {ellipsoid: [1.4*r, 1.4*r, 1.4*r]}
      - {cylinder: [0.6*r, 0.6*r, [0.6*r, r]]}
