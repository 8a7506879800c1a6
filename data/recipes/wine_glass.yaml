name: wine glass
parent: drinking glass
keywords: [stemware, glassware, wine, drink, bar, snifter]
description: A thin bowl on a slender stem and a flat foot.
sizes:
  r: 0.035..0.05
  bowl: 0.085..0.12
  stem: 0.07..0.105
define:
  tulip:
    - {revolve: [[0, 0], [0.6*r, 0.12*bowl], [r, 0.42*bowl], [r*(0.68..0.88), bowl]], wall: 0.0015, smooth: true}
parts:
  - {revolve: [[0.03..0.04, -stem], [0.01, 0.005 - stem], [0.004, 0.014 - stem], [0.0035, -0.01], [0.008, 0.002]]}
variants:
  tulip:
    weight: 4
    parts: [{use: tulip}]
  balloon:
    weight: 2
    sizes: {r: 0.05..0.06, stem: 0.04..0.1}
    parts: [{use: tulip}]
  flute:
    sizes: {r: 0.024..0.03, bowl: 0.12..0.15}
    parts: [{use: tulip}]
  coupe:
    parts: [{revolve: [[0, 0], [0.8*r, 0.01], [1.15*r, 0.028], [1.2*r, 0.048]], wall: 0.0015, smooth: true}]
  cocktail:
    parts: [{revolve: [[0, 0], [1.3*r, 0.055..0.075]], wall: 0.0015}]
