name: hand
aliases: [human hand]
keywords: [body part, anatomy, fingers, palm, fist, thumb]
description: A flat palm on a wrist, with four jointed fingers side by side and a thumb set apart.
sizes:  # The palm faces the front.
  w: 0.08..0.092
  palm: 0.092..0.108
  thick: 0.026..0.034
  finger: 0.082..0.098
  r: 0.009..0.011
  wrist: 0.015..0.07
  spread: 4..13
  curl: 3..14  # The bend at each joint.
  unrest: 6
  index: curl
  middle: curl
  ring: curl
  little: curl
  thumb: 35..65  # Its angle from the fingers,
  oppose: 0..35  # and how far it swings across the palm.
define:
  digit:
    - sizes: {a: bent + unrest*(-1..1), b: 2.2*a, c: 3*a, y: 0.44*sin(a) + 0.3*sin(b), z: 0.44*cos(a) + 0.3*cos(b)}
      tube: [[0, 0, -0.015], [0, 0, 0], [0, -0.44*l*sin(a), 0.44*l*cos(a)], [0, -l*y, l*z], [0, -l*(y + 0.2*sin(c)), l*(z + 0.2*cos(c))]]
      radius: [1.15*r, 1.15*r, r, 0.9*r, 0.8*r]
      ends: round
parts:
  - scale: [1|-1, 1, 1]
    parts:
      - {box: [0.8*w, thick, [0, palm]], round: 0.45*thick, taper: [1.28, 0.8]}
      - {cylinder: [0.68*w, 1.35*thick, [-wrist, 0.02]], turn: [-12..12, 0, 0]}
      - {use: digit, sizes: {l: 0.93*finger, bent: index}, turn: [0, 1.2*spread, 0], at: [0.38*w, 0, palm - 0.003]}
      - {use: digit, sizes: {l: finger, bent: middle}, turn: [0, 0.2*spread, 0], at: [0.125*w, 0, palm]}
      - {use: digit, sizes: {l: 0.94*finger, bent: ring}, turn: [0, -0.8*spread, 0], at: [-0.135*w, 0, palm - 0.003]}
      - {use: digit, sizes: {l: 0.75*finger, bent: little}, turn: [0, -2*spread, 0], at: [-0.39*w, 0, palm - 0.01]}
      - tube: [[0, 0, 0], [0, 0, 0.048], [-0.006, 0, 0.078], [-0.02..0.002, -0.004, 0.1]]
        radius: [2*r, 1.35*r, 1.1*r, 0.95*r]
        ends: round
        turn: [0, thumb, -oppose]
        at: [0.2*w, -0.004, 0.018]
variants:
  open: {weight: 3}
  relaxed: {weight: 2, sizes: {curl: 14..30, unrest: 10, oppose: 20..55, thumb: 30..50}}
  splayed: {weight: 2, sizes: {spread: 12..19, curl: -3..10, thumb: 55..80}}
  signing: {weight: 2, sizes: {index: 5|5|55, middle: 5|5|60, ring: 8|55, little: 5|5|50, oppose: 10..70}}
  with forearm: {sizes: {wrist: 0.08..0.15, curl: 3..25}}
  grasping: {sizes: {curl: 28..45, oppose: 45..80, unrest: 12}}
  two fingers up: {sizes: {middle: 5|5|65, ring: 60..75, little: 60..75, oppose: 60..110, thumb: 30..45}}
  flat: {sizes: {spread: 0..3, unrest: 2, thumb: 20..45}}
