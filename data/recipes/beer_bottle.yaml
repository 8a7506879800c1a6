name: beer bottle
parent: bottle
keywords: [drink, glass, alcohol, lager, ale, cider, bar]
description: A small glass bottle with a tapering neck and a crown cap.
sizes: {h: 0.22..0.24, r: 0.029..0.032, shoulder: 0.55*h, slope: 0.11*h}
parts:
  - {revolve: [[0.9*r, 0], [r, 0.006], [r, shoulder], [0.86*r, shoulder + slope/2], [0.018, shoulder + slope], [0.0125, h - 0.016], [0.0145, h - 0.008], [0.013, h]]}
variants:
  long neck: {weight: 3}
  half litre: {weight: 2, sizes: {h: 0.25..0.27, r: 0.033..0.035, shoulder: 0.53*h, slope: 0.17*h}}
  sloping: {sizes: {shoulder: 0.42*h, slope: 0.32*h}}
  stubby: {sizes: {h: 0.16..0.18, r: 0.034, shoulder: 0.62*h, slope: 0.17*h}}
