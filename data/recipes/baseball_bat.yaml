name: baseball bat
keywords: [sport, baseball, club, wooden, slugger, softball bat]
description: A round club that swells from a knobbed handle to a thick barrel.
sizes: {l: 0.78..0.87, r: 0.03..0.034, swell: 0.68}
parts: [{revolve: [[0.015, 0], [0.024, 0.008], [0.022, 0.016], [0.013, 0.028], [0.013, 0.28*l], [0.55*r, 0.2*l + 0.35*swell*l], [0.93*r, swell*l], [r, 0.85*l], [r, l - 0.02], [0.7*r, l - 0.004], [0, l]]}]
variants:
  wooden: {weight: 2, sizes: {swell: 0.7..0.8}}
  metal: {sizes: {swell: 0.56..0.62, r: 0.034}}
  youth: {sizes: {l: 0.62..0.74, r: 0.028..0.033}}
  softball: {sizes: {r: 0.028, swell: 0.55}}
