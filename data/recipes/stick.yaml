name: stick
aliases: [twig]
keywords: [wood, branch, kindling, rod, nature]
description: A thin, slightly crooked length of wood.
sizes: {l: 0.25..1.2, r: l*(0.012..0.028)}
variants:
  crooked:
    weight: 2
    parts:
      - {tube: [[0, 0, 0], [l, 0, 0]], radius: [r, 0.7*r], bend: 30}
  with a stub:
    weight: 2
    parts:
      - {tube: [[0, 0, 0], [0.5*l, 0, 0], [l, l*(-0.12..0.12), 0]], radius: [r, 0.6*r]}
      - {tube: [[0.45*l, 0, 0], [0.58*l, 0.1*l, 0]], radius: 0.55*r}
  straight:
    parts:
      - {tube: [[0, 0, 0], [l, 0, 0]], radius: r, bend: 5}
  forked:
    parts:
      - {tube: [[0, 0, 0], [0.65*l, 0, 0], [l, l*(0.08..0.18), 0]], radius: [r, 0.6*r], mirror: y, vary: true}
