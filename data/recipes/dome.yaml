name: dome
keywords: [geometric solid, shape, roof, cupola, vault, onion dome]
description: A rounded cap on a circular base.
sizes: {r: 0.1..5, k: 0.9..1.1}
define:
  cap: [{revolve: [[1, 0], [0.97, 0.26], [0.87, 0.5], [0.71, 0.71], [0.5, 0.87], [0.26, 0.97], [0, 1]], scale: [r, r, k*r]}]
variants:
  round: {weight: 2, parts: [{use: cap}]}
  shell: {parts: [{revolve: [[r, 0], [0.87*r, 0.5*r], [0.5*r, 0.87*r], [0, r]], smooth: true, open: true}]}
  shallow: {sizes: {k: 0.4..0.65}, parts: [{use: cap}]}
  on a drum: {parts: [{use: cap}, {cylinder: [2.1*r, 2.1*r, [-r*(0.2..0.7), 0]]}, {revolve: [[0.14*r, 0.9*k*r], [0.14*r, 1.25*k*r], [0, 1.5*k*r]], chance: 0.7}]}
  onion: {parts: [{revolve: [[0.7*r, 0], [r, 0.6*r], [0.75*r, 1.2*r], [0.2*r, 1.7*r], [0, 2.3*r]], smooth: true}]}
