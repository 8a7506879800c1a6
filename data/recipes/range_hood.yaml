name: range hood
aliases: [cooker hood, extractor hood, kitchen hood, exhaust hood]
keywords: [appliance, kitchen, ventilation, extractor, canopy, chimney]
description: A wide canopy, open or filtered underneath, below a narrower chimney.
sizes:
  w: 0.6..1.15
  d: 0.45..0.6
  rim: 0.03..0.08
  slope: 0.14..0.34
  flue: 0.22..0.36
  deep: flue*(0.8..1)
  h: 0.65..1.15
define:
  rim:
    - {box: [w, [-d, 0], [0, rim]]}
    - {box: [0.85*w, [-0.88*d, -0.1*d], 0.04], cut: true}
  chimney:
    - {box: [flue, [-deep, 0], [rim, h]]}
  # A box tapers about its middle, so half is cut off to leave a flat back against the wall.
  canopy:
    - {box: [w, 2*d, [rim, rim + slope]], taper: [flue/w, deep/d]}
    - {box: [2*w, [0, 2*d], 4], cut: true}
variants:
  pyramid:
    weight: 4
    parts: [{use: rim}, {use: canopy}, {use: chimney}]
  flat:
    weight: 3
    sizes: {rim: 0.04..0.12}
    parts: [{use: rim}, {use: chimney}]
  island:
    weight: 2
    sizes: {d: 0.55..0.72}
    parts:
      - {box: [w, d, [0, rim]]}
      - {box: [w, d, [rim, rim + slope*(0.3..1)]], taper: [flue/w, deep/d]}
      - {box: [flue, deep, [rim, h]]}
  curved glass:
    weight: 2
    sizes: {sag: 0.04..0.12}
    parts:
      - {extrude: [[-w/2, -sag], [-w/4, -sag/4], [0, 0], [w/4, -sag/4], [w/2, -sag], [w/4, 0.012 - sag/4], [0, 0.012], [-w/4, 0.012 - sag/4]], plane: xz, depth: [-d, 0], at: [0, 0, rim]}
      - {box: [0.6*w, [-0.75*d, 0], [-0.03, rim]]}
      - {use: chimney}
  tall canopy:
    weight: 2
    sizes: {w: 0.8..1.3, rim: 0.08..0.2, slope: 0.4..0.75, flue: w*(0.35..0.6), deep: 0.28..0.38, h: rim + slope + (0.02..0.3)}
    parts: [{use: rim}, {use: canopy}, {use: chimney}]
  flared:
    parts:
      - {use: rim}
      - parts:
          - {revolve: [[1, rim], [0.68, rim + 0.35*slope], [0.45, rim + slope], [0.36, rim + 1.8*slope], [0.36, h + 0.1]], square: 1, scale: [w/2, d, 1]}
          - {box: [2*w, [0, 2*d], 4], cut: true}
  under cabinet:
    sizes: {slope: 0.13..0.3}
    parts:
      - {extrude: [[0, 0], [-d, 0], [-d, rim], [-0.55*d, slope], [0, slope]], plane: yz, depth: w}
      - {box: [0.9*w, [-0.9*d, -0.1*d], 0.05], cut: true}
      - {use: chimney, chance: 0.5}
  cabinet front:
    weight: 2
    sizes: {w: 0.75..1.4, rim: 0.12..0.25, deep: 0.3..0.36, h: 0.6..1.05}
    parts:
      - {box: [w, [-d, 0], [0, rim]]}
      - {box: [w - 0.06, [0.03 - d, -0.03], 2*rim - 0.04], cut: true}
      - {box: [w, [-deep, 0], [rim, h]]}
      - {extrude: [[-deep, rim], [0.02 - d, rim], [-deep, h*(0.7..1)]], plane: yz, depth: w*(0.6..1)}
