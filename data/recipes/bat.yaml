name: bat
keywords: [animal, mammal, wings, flying, vampire, cave]
description: A small, furry body with pointed ears between two wide, scalloped wings.
sizes: {inner: 0.4..0.5, outer: 0.55..0.8, lift: -5..15, droop: 0..25, ear: 0.09..0.18, unit: 0.1..0.22}
parts:
  - {ellipsoid: [0.22, 0.5, 0.2], scale: unit}
  - {ellipsoid: [0.16, 0.21, 0.15], at: [0, -0.29*unit, 0.02*unit], scale: unit}
  - {cylinder: [0.08, 0.04, [0, ear]], taper: 0.1, turn: [20, 20, 0], at: [0.045*unit, -0.29*unit, 0.07*unit], mirror: x, scale: unit}
  - {tube: [[0.05, 0.18, 0], [0.13, 0.42, 0]], radius: 0.015, mirror: x, scale: unit}
  - {extrude: [[-0.08, 0.2], [0.08, 0.2], [0.13, 0.4], [0, 0.35..0.55], [-0.13, 0.4]], depth: 0.008, scale: unit}
  - scale: unit
    turn: [0, -lift, 0]
    mirror: x
    parts:
      - {extrude: [[0, -0.18], [0.5*inner, -0.17], [inner, -0.3], [inner, 0.27], [0.6*inner, 0.2], [0.1, 0.35]], depth: 0.008}
      - {tube: [[0, -0.15, 0], [0.5*inner, -0.12, 0], [inner, -0.3, 0]], radius: 0.02}
      - {extrude: [[0, -0.3], [0.5*outer, -0.27], [outer, -0.05], [0.68*outer, -0.02], [0.55*outer, 0.17], [0.25*outer, 0.12], [0, 0.27]], depth: 0.008, turn: [0, droop, 0], at: [inner, 0, 0]}
variants:
  gliding: {weight: 3}
  upstroke: {weight: 2, sizes: {lift: 30..55, droop: 10..55}}
  downstroke: {sizes: {lift: -35..-10, droop: 15..40}}
  cloaked: {sizes: {inner: 0.25, outer: 0.4, lift: -55..-40, droop: 70..95}}
