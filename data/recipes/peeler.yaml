name: peeler
aliases: [potato peeler, vegetable peeler]
keywords: [utensil, kitchen, vegetables, blade, paring]
description: A slotted blade across a forked handle, or in line with a straight one.
sizes: {grip: 0.08..0.11, w: 0.028..0.034}
parts: [{tube: [[0, 0, 0], [grip, 0, 0]], radius: [0.009, 0.013, 0.011], flatten: [1, 1, 0.5..0.9], ends: round}]
variants:
  forked:
    parts: [{tube: [[0.005, 0, 0], [-0.02, 0.85*w, 0], [-0.05, w, 0]], radius: [0.007, 0.004], smooth: true, mirror: y}, {box: [0.009, 2*w, 0.002], at: [-0.044, 0, 0]}]
  straight: {parts: [{tube: [[0, 0.004, 0], [-0.06, 0.005, 0], [-0.075, 0, 0]], radius: 0.002, mirror: y}]}
