name: toilet
aliases: [water closet, wc, lavatory, loo]
keywords: [bathroom, fixture, plumbing, restroom, cistern, flush]
description: An oval bowl with a seat on a narrower foot, usually with a cistern standing behind it.
sizes:
  w: 0.35..0.41
  l: 0.44..0.54  # The bowl, from front to back.
  h: 0.38..0.43
  foot: 0.52..0.75  # The foot's width as a share of the bowl's.
  tank_w: 0.38..0.52
  tank_d: 0.17..0.23
  tank_h: 0.3..0.42
  boxy: 0..0.3
  lid: 0|1|2  # None, shut or raised.
  rear: l/2 + tank_d + 0.02
define:
  bowl:
    - revolve: [[0.5*foot, 0], [0.43*foot, 0.3], [0.3 + 0.15*foot, 0.58], [0.48, 0.82], [0.5, 1]]
      smooth: true
      square: boxy
      scale: [w, l, h]
    - {box: [0.85*foot*w, [0, rear - (0.03..0.12)], [0, h - 0.03]], corner: 0.06}
    - {box: [0.7*w, [0.3*l, rear - 0.02], [h - 0.1, h]], corner: 0.03}
    - {use: basin, cut: true}
  basin:
    - {ellipsoid: [0.74*w, 0.76*l, 0.4..0.52], square: 0.5*boxy, at: [0, -0.01, h]}
  seat:
    - {cylinder: [w, l, [h, h + 0.025]], wall: 0.055, square: boxy}
    - {cylinder: [w, l, [h + 0.025, h + 0.045]], square: boxy, when: lid == 1}
    - {cylinder: [w, [-0.92*l, 0], 0.02], square: boxy, turn: [-(85..95), 0, 0], at: [0, l/2 - 0.03, h + 0.02], when: lid == 2}
  cistern:
    - at: [0, rear - tank_d/2, h]
      sizes: {corner: 0.01..0.07}
      parts:
        - {box: [0.9*tank_w, 0.9*tank_d, [-0.01, tank_h]], corner: corner, taper: 1..1.11}
        - {box: [tank_w + 0.015, tank_d + 0.015, [tank_h, tank_h + 0.03]], corner: corner}
variants:
  lid shut:
    weight: 3
    sizes: {lid: 1}
    parts: [{use: bowl}, {use: seat}, {use: cistern}]
  lid up:
    weight: 3
    sizes: {lid: 2}
    parts: [{use: bowl}, {use: seat}, {use: cistern}]
  open seat:
    weight: 2
    sizes: {lid: 0}
    parts: [{use: bowl}, {use: seat}, {use: cistern}]
  skirted:
    weight: 2
    sizes: {tank_w: w*(0.95..1.1), tank_h: 0.25..0.42, foot: 0.7..0.95, boxy: 0.1..0.6}
    parts:
      - {box: [foot*w, [-0.42*l, rear - 0.03], [0, h]], corner: 0.16 - 0.15*boxy, taper: [1/foot, 1.08]}
      - {use: basin, cut: true}
      - {use: seat}
      - {use: cistern}
  one piece:
    weight: 2
    sizes: {l: 0.48..0.56, tank_h: 0.16..0.3, tank_w: 0.4..0.5, foot: 0.62..0.8}
    parts:
      - {use: bowl}
      - {use: seat}
      - {box: [0.6*tank_w, [l/2, rear], [0.1, h + tank_h]], round: 0.04, taper: [1.7, 1]}
  wall hung:
    sizes: {boxy: 0.1..0.6, rear: l/2 + (0.04..0.1), low: 0..0.14}
    parts:
      - {revolve: [[0.25..0.35, low], [0.43, 0.55*h], [0.5, 0.88*h], [0.5, h]], smooth: true, square: boxy, scale: [w, l, 1]}
      - {box: [0.75*w, [0, rear], [low, h]], taper: [1.3, 1]}
      - {use: basin, cut: true}
      - {use: seat}
  flush valve:
    sizes: {tank_d: 0.12..0.2, lid: 0|0|2}
    parts:
      - {use: bowl}
      - {use: seat}
      - {tube: [[0, rear - 0.07, h], [0, rear - 0.07, h + 0.3], [0.12, rear - 0.07, h + 0.3]], radius: 0.022}
  tall cistern:
    sizes: {l: 0.4..0.48, tank_h: 0.42..0.55, tank_d: 0.15..0.24}
    parts: [{use: bowl}, {use: seat}, {use: cistern}]
