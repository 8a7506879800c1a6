name: beam
keywords: [timber, joist, rafter, girder, lintel, structure, construction]
description: A long, straight, stout member of timber, concrete or steel.
sizes: {l: 1.5..5, w: l*(0.035..0.07), h: w*(1..1.6)}
variants:
  timber:
    weight: 3
    parts:
      - {box: [l, w, h], round: w*(0..0.1)}
  joist:
    weight: 2
    sizes: {w: 0.045..0.09, h: 0.15..0.3}
    parts:
      - {box: [l, w, h]}
  steel:
    sizes: {h: 1.7*w}
    parts:
      - {box: [l, 0.08*w, h]}
      - {box: [l, w, 0.1*w], at: [0, 0, h/2], mirror: z}
  notched:
    parts:
      - {box: [l, w, h]}
      - {box: [w, 2*w, [0, h]], at: [l/2 - w*(0.5|1.5), 0, 0], mirror: x, cut: true}
  hewn:
    parts:
      - {tube: [[-l/2, 0, 0], [l/2, 0, 0]], radius: [0.55*w, 0.62*w, 0.52*w, 0.6*w], square: 0.7, bend: 6}
  shaped ends:
    parts:
      - {extrude: [[-l/2, h], [-l/2, 0.6*h], [h - l/2, 0], [l/2 - h, 0], [l/2, 0.6*h], [l/2, h]], plane: xz, depth: w}
  box section:
    parts:
      - {box: [l, w, h], without: [left, right]}
