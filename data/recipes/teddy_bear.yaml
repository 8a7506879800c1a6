name: teddy bear
aliases: [teddy, teddies, stuffed bear]
keywords: [toy, plush, soft toy, stuffed animal, cuddly toy, nursery]
description: A plump body and a big round head with ears and a snout, with four short, thick limbs.
sizes:
  body: 0.17..0.21  # Its height.
  belly: body*(0.68..0.88)
  head: 0.105..0.14
  ear: 0.038..0.055
  arm: 0.085..0.12
  leg: 0.095..0.135
  limb: 0.024..0.032
  lift: 50..95  # The arms' angle from hanging down,
  hug: 0..35  # and their swing to the front.
  sit: 0..15
  straddle: 8..25
  unrest: 10
parts:
  - {ellipsoid: [belly, belly*(0.78..0.95), body], taper: 0.75..1, scale: [1.08, 1.08, 1]}
  - turn: [-10..12, unrest*(-0.6..0.6), unrest*(-1..1)]
    at: [0, -0.005, body/2 + 0.32*head]
    parts:
      - {ellipsoid: [head*(1..1.12), 0.92*head, 0.92*head]}
      - {ellipsoid: [0.45*head, 0.5*head, 0.38*head], at: [0, -0.38*head, -0.12*head]}
      - {ellipsoid: [ear, 0.45*ear, ear], at: [0.39*head, 0, 0.4*head], mirror: x}
  - tube: [[0, 0, 0], [0, 0, -arm]]
    radius: [limb, limb, 0.92*limb]
    ends: round
    turn: [0, -lift + unrest*(-1.5..1.5), -hug + unrest*(-1..1)]
    at: [0.33*belly, 0, 0.25*body]
    mirror: x
    vary: true
  - turn: [-sit + unrest*(-1..1), -straddle*cos(sit), straddle*sin(sit)]
    at: [0.25*belly, 0, -0.32*body]
    mirror: x
    vary: true
    parts:
      - {tube: [[0, 0, 0], [0, 0, -leg]], radius: [1.25*limb, 1.08*limb], ends: round}
      - {ellipsoid: [2.1*limb, 2.9*limb, 1.6*limb], at: [0, -0.45*limb, -leg - 0.2*limb]}
variants:
  standing: {weight: 2}
  sitting: {weight: 2, sizes: {sit: 70..90, straddle: 18..38, lift: 45..80, hug: 25..65}}
  waving: {weight: 2, sizes: {lift: 75..115, unrest: 26}}
  reclining: {weight: 2, sizes: {sit: 30..60, straddle: 15..35, hug: 10..50, unrest: 18}}
  arms down: {sizes: {lift: 28..48, straddle: 5..15}}
  arms up: {sizes: {lift: 105..135, straddle: 18..35, sit: 0..70}}
  chubby: {sizes: {belly: body*(0.88..1), head: 0.135..0.16, limb: 0.03..0.036, arm: 0.075..0.095, leg: 0.075..0.1, sit: 5|80, hug: 15..55}}
