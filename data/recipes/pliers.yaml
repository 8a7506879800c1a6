name: pliers
aliases: [plier]
keywords: [tool, grip, wire cutter, needle nose, electrician, workshop]
description: Two long, bowed handles that cross at a pivot and end in short, tapering jaws.
sizes:  # Lying flat, with the jaws to the front.
  handle: 0.11..0.14
  jaw: 0.04..0.06
  gape: 2..9  # Each half's turn about the pivot.
  bow: 0.018..0.027
  tuck: 0.8..1.15
  r: 0.0048..0.007
  cheek: 0.009..0.013
  tip: 0.002..0.005
  thick: 0.008..0.012
parts:
  - {cylinder: [2.1*cheek, 2.4*cheek, 1.1*thick]}
  - turn: [0, 0, -gape]
    mirror: x
    parts:
      - tube: [[0.003, 0, 0], [0.6*bow, 0.22*handle, 0], [bow, 0.6*handle, 0], [tuck*bow, handle, 0]]
        radius: [0.9*r, r, r, 0.8*r]
        flatten: [0.9, 1, 1.15]
        smooth: true
        ends: round
      - {extrude: [[0, 0], [-cheek, 0], [-cheek, -0.3*jaw], [-tip, -jaw], [0, -jaw]], depth: thick}
variants:
  combination: {weight: 2}
  open: {weight: 2, sizes: {gape: 10..20}}
  long nose: {weight: 2, sizes: {jaw: 0.06..0.085, tip: 0.0015, cheek: 0.007..0.01, gape: 0..14, thick: 0.006..0.009}}
  wide open: {weight: 2, sizes: {gape: 20..36, jaw: 0.045..0.075}}
  shut: {sizes: {gape: 0, bow: 0.015..0.025}}
  cutters: {sizes: {jaw: 0.025..0.036, cheek: 0.012..0.015, gape: 2..18}}
  bow handled: {sizes: {bow: 0.028..0.036, tuck: 0.55..0.85, gape: 0..15}}
