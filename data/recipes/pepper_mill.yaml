name: pepper mill
aliases: [pepper grinder]
keywords: [tableware, condiment, seasoning, salt mill, spice grinder]
description: A turned, waisted column with a round knob of a head.
sizes: {r: 0.025..0.031, h: 0.13..0.22}
define:
  turned:
    - {revolve: [[r, 0], [r, 0.12*h], [0.66*r, 0.42*h], [0.9*r, 0.68*h], [0.55*r, 0.74*h], [0.92*r, 0.85*h], [0.6*r, 0.97*h], [0, h]], smooth: true}
    - {ellipsoid: [0.012, 0.012, 0.014], at: [0, 0, h + 0.003]}
variants:
  turned: {weight: 3, parts: [{use: turned}]}
  tall: {sizes: {h: 0.26..0.4}, parts: [{use: turned}]}
  straight: {parts: [{revolve: [[r, 0], [r, 0.68*h], [0.85*r, 0.7*h], [r, 0.72*h], [r, h]]}]}
  cranked: {sizes: {h: 0.12}, parts: [{use: turned}, {tube: [[0, 0, h + 0.005], [0.05, 0, h + 0.005], [0.05, 0, h + 0.03]], radius: [0.003, 0.003, 0.007]}]}
