name: lute
keywords: [musical instrument, strings, medieval, bard, mandolin, oud]
description: A pear-shaped body with a round back, a short neck and a bent-back head.
sizes: {b: 0.44..0.52, w: 0.33*b, neck: 0.24..0.32, bent: 65..85, deep: 0.95}
parts:
  - {revolve: [[0, 0], [0.7*w, 0.08*b], [w, 0.32*b], [0.75*w, 0.66*b], [0.18*w, b]], smooth: true, scale: [1, deep, 1]}
  - {box: [0.5, [-0.3, 0], [-0.05, b + 0.05]], cut: true}
  - {cylinder: [0.08, 0.08, 0.03], turn: [90, 0, 0], at: [0, 0, 0.55*b], cut: true}
  - {box: [0.062, [0, 0.025], [0.9*b, b + neck]], taper: [0.8, 1]}
  - {turn: [-bent, 0, 0], at: [0, 0.012, b + neck], parts: [{box: [0.05, 0.022, [0, 0.17]]}, {box: [0.11, 0.008, 0.008], at: [0, 0, 0.04], step: [0, 0, 0.035], repeat: 4}]}
variants:
  renaissance: {weight: 2}
  mandolin: {sizes: {b: 0.3..0.34, neck: 0.18, bent: 12}}
  flat backed: {sizes: {deep: 0.45, bent: 15..40}}
