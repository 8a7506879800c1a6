name: torus
aliases: [toroid]
keywords: [geometric solid, primitive, shape, ring, o ring, doughnut]
description: A round tube closed into a circle.
sizes: {r: 0.03..0.5}
variants:
  even: {weight: 2, parts: [{ring: r, radius: r*(0.22..0.35)}]}
  fat: {parts: [{ring: r, radius: r*(0.4..0.65)}]}
  thin: {parts: [{ring: r, radius: r*(0.08..0.2)}]}
