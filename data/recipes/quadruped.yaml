name: quadruped
aliases: [four-legged animal, four limbs]
keywords: [animal, mammal, beast, creature, livestock]
description: A level, barrel-shaped body on four legs, with a neck, a head with ears and a thin tail.
sizes:  # In body lengths, from chest to rump.
  girth: 0.17..0.21  # The body's radius.
  slim: 0.8..0.95
  leg: 0.68..0.82
  shin: 0.03..0.04
  neck: 0.42..0.55
  crane: 35..60
  throat: 0.07..0.09
  head: 0.3..0.38
  skull: 0.075..0.09
  nod: 35..60
  ear: 0.07..0.1
  horn: 0
  tail: 0.4..0.6
  wag: 50..80  # How far the tail hangs down.
  brush: 0.025..0.05
  stride: 3..25
  neck_y: -0.36 - neck*cos(crane)
  neck_z: 0.04 + neck*sin(crane)
parts:
  - {tube: [[0, girth - 0.52, 0], [0, 0.52 - girth, 0.01]], radius: [girth, girth*(0.88..1.1), 0.95*girth], flatten: [slim, 1, 1], ends: round}
  - {tube: [[0, -0.34, 0.02], [0, neck_y, neck_z]], radius: [0.72*girth, 1.15*throat, throat], flatten: [0.8, 1, 1]}
  - turn: [nod, 0, -12..12]
    at: [0, neck_y, neck_z]
    parts:
      - {tube: [[0, 0, 0], [0, skull - head, -0.01]], radius: [skull, 0.9*skull, 0.58*skull, 0.52*skull], ends: round}
      - {ellipsoid: [0.055, 0.025, [0, ear + 0.5*skull]], turn: [-nod/2, 15..70, 0], at: [0.4*skull, 0.02, 0.4*skull], mirror: x}
      - {tube: [[0, 0, 0], [0.4*horn, 0.1*horn, 0.4*horn], [0.45*horn, 0.25*horn, horn]], radius: [0.02, 0.008], at: [0.03, 0, 0.7*skull], mirror: x, when: horn}
  - tube: [[0, 0, 0], [0, 0.01, -0.33*leg], [0, -0.01, -0.62*leg], [0, 0, -leg]]
    radius: [0.48*girth, 1.6*shin, shin, 1.05*shin]
    ends: round
    turn: [stride*(-1..1), 0, 0]
    at: [0.52*girth*slim, -0.33, -0.02]
    mirror: x
    vary: true
  - tube: [[0, 0, 0], [0, -0.01, -0.3*leg], [0, 0.1*leg, -0.6*leg], [0, 0.08*leg, -leg]]
    radius: [0.68*girth, 2*shin, 1.05*shin, 1.05*shin]
    flatten: [0.85, 1, 1]
    ends: round
    turn: [stride*(-1..1), 0, 0]
    at: [0.48*girth*slim, 0.32, -0.02]
    mirror: x
    vary: true
  - {tube: [[0, 0, 0], [0, 0.12, 0], [0, 0.12 + tail*cos(wag), -tail*sin(wag)]], radius: [brush, brush, 0.5*brush], smooth: true, bend: 15, at: [0, 0.44, 0.5*girth]}
variants:
  hoofed runner: {weight: 2}
  grazer:
    weight: 2
    sizes: {girth: 0.22..0.26, leg: 0.55..0.66, shin: 0.035..0.045, neck: 0.28..0.36, crane: 5..35, throat: 0.11, skull: 0.095, nod: 25..50, horn: 0|0.12|0.18, wag: 80..88, brush: 0.016}
  hound:
    weight: 2
    sizes: {girth: 0.16..0.21, leg: 0.55..0.72, shin: 0.035..0.047, neck: 0.28..0.38, throat: 0.1, skull: 0.1..0.125, nod: 0..20, ear: 0.08..0.14, tail: 0.25..0.45, wag: -55..60, brush: 0.025..0.04}
  prowler:
    weight: 2
    sizes: {girth: 0.14..0.18, leg: 0.48..0.6, shin: 0.038..0.05, neck: 0.24..0.32, crane: 5..35, throat: 0.1, head: 0.22..0.26, skull: 0.1..0.12, nod: 5..25, ear: 0.05, tail: 0.45..0.65, wag: -20..70, brush: 0.025, stride: 10..32}
  barrel:
    weight: 2
    sizes: {girth: 0.23..0.29, slim: 0.9..1, leg: 0.42..0.56, shin: 0.045..0.07, neck: 0.2..0.28, crane: -10..20, throat: 0.16, head: 0.3..0.4, skull: 0.13..0.16, nod: 10..35, tail: 0.05..0.18, brush: 0.018}
  browser:
    sizes: {leg: 0.75..0.92, shin: 0.022..0.03, crane: 50..70, throat: 0.06, head: 0.25..0.3, skull: 0.07, nod: 10..30, ear: 0.12, horn: 0|0.25|0.45, tail: 0.08}
  fleecy:
    sizes: {girth: 0.22..0.27, leg: 0.6..0.72, neck: 0.32..0.42, throat: 0.1, skull: 0.1, nod: 20..40, ear: 0.1..0.18, horn: 0|0.2, tail: 0.08..0.3}
  long necked:
    sizes: {girth: 0.21..0.25, leg: 1..1.3, neck: 0.7..1.3, crane: 50..68, throat: 0.065, nod: 10..30, brush: 0.016, wag: 80}
