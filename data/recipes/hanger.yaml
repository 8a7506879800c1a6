name: hanger
aliases: [coat hanger, clothes hanger]
keywords: [clothes, wardrobe, closet, hook, laundry]
description: A pair of sloping shoulders under a hook.
sizes: {w: 0.38..0.45, drop: 0.08..0.12, r: 0.004}
parts:
  - {tube: [[0, 0, -0.005], [0, 0, 0.035], [0.02, 0, 0.055], [0.018, 0, 0.08], [0, 0, 0.09], [-0.02, 0, 0.08], [-0.024, 0, 0.062]], radius: 0.7*r, smooth: true}
define:
  loop:
    - {tube: [[0, 0, 0], [0.47*w, 0, 0.025 - drop], [w/2, 0, 0.01 - drop], [0.48*w, 0, -drop], [0, 0, -drop]], radius: r, mirror: x}
  shoulders:
    - {tube: [[-w/2, 0, -drop], [-0.25*w, 0, -0.4*drop], [0, 0, -0.008], [0.25*w, 0, -0.4*drop], [w/2, 0, -drop]], radius: [0.009, 0.016, 0.009], flatten: [1, 0.5, 1], smooth: true}
variants:
  plastic:
    weight: 3
    parts:
      - {use: loop}
  wooden with bar:
    weight: 3
    parts:
      - {use: shoulders}
      - {tube: [[-0.47*w, 0, -drop - 0.006], [0.47*w, 0, -drop - 0.006]], radius: 0.005}
  wire:
    weight: 2
    sizes: {r: 0.0018, drop: 0.11..0.13}
    parts:
      - {use: loop}
  shoulders only:
    sizes: {drop: 0.05..0.09}
    parts:
      - {use: shoulders}
  with clips:
    sizes: {w: 0.3..0.36}
    parts:
      - {box: [w, 0.008, 0.014]}
      - {box: [0.025, 0.018, [-0.05, 0.015]], at: [0.38*w, 0, 0], mirror: x}
