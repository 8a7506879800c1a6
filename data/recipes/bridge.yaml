name: bridge
keywords: [crossing, river, span, footbridge, viaduct, architecture]
description: A deck that spans a gap on arches, piers, trusses or cables.
sizes: {l: 15..40, w: l*(0.15..0.25), h: l*(0.15..0.22)}
variants:
  stone arch:
    weight: 2
    sizes: {l: 6..20, w: l*(0.22..0.35), h: l*(0.22..0.3)}
    parts:
      - {extrude: [[-l/2, 0], [l/2, 0], [l/2, 0.55*h], [0.2*l, h], [-0.2*l, h], [-l/2, 0.55*h]], plane: xz, depth: w}
      - {cylinder: [0.55*l, 1.45*h, 2*w], turn: [90, 0, 0], cut: true}
      - {tube: [[-l/2, w/2, 0.62*h], [-0.2*l, w/2, 1.07*h], [0.2*l, w/2, 1.07*h], [l/2, w/2, 0.62*h]], radius: 0.12*h, square: 1, flatten: [1, 0.4, 1], mirror: y}
  footbridge:
    weight: 2
    sizes: {l: 2.5..6, w: 1..1.5, h: l*(0.05..0.14)}
    parts:
      - {extrude: [[-l/2, 0], [-l/4, 0.75*h], [0, h], [l/4, 0.75*h], [l/2, 0], [l/2, 0.1], [l/4, 0.75*h + 0.1], [0, h + 0.1], [-l/4, 0.75*h + 0.1], [-l/2, 0.1]], plane: xz, depth: w}
      - {tube: [[-l/2, w/2, 0.9], [0, w/2, h + 0.9], [l/2, w/2, 0.9]], radius: 0.045, smooth: true, mirror: y}
      - {box: [0.08, 0.08, [0, 0.9]], at: [l*(f - 0.5), w/2, 4*h*f*(1 - f)], repeat: 5, mirror: y}
  truss:
    parts:
      - {box: [l, w, 0.5]}
      - {tube: [[0, w/2, 0], [l/10, w/2, h], [l/5, w/2, 0]], radius: 0.008*l, at: [-l/2, 0, 0], step: [l/5, 0, 0], repeat: 5, mirror: y}
      - {box: [0.8*l, 0.4, 0.4], at: [0, w/2, h], mirror: y}
      - {box: [0.3, w, 0.3], at: [-0.4*l, 0, h], to: [0.4*l, 0, h], repeat: 5}
  suspension:
    sizes: {l: 150..600, w: 0.07*l, h: 0.16*l}
    parts:
      - {box: [l, w, 0.008*l]}
      - {box: [0.014*l, 0.012*l, [-0.35*h, h]], at: [0.28*l, w/2, 0], mirror: xy}
      - {box: [0.012*l, w, 0.012*l], at: [0.28*l, 0, 0.95*h], mirror: x}
      - {tube: [[0, w/2, 0.1*h], [0.14*l, w/2, 0.35*h], [0.28*l, w/2, h], [l/2, w/2, 0]], radius: 0.003*l, mirror: xy}
  beam:
    parts:
      - {box: [l, w, [h, h + 1]]}
      - {box: [l, 0.25, [h, h + 2]], at: [0, w/2, 0], mirror: y}
      - {box: [1, 0.7*w, [0, h]], at: [-0.35*l, 0, 0], to: [0.35*l, 0, 0], repeat: 2|3}
  viaduct:
    sizes: {l: 40..90, w: 0.1*l, h: 0.25*l}
    parts:
      - {box: [l, w, [0, h]]}
      - {ellipsoid: [0.19*l, 6*w, 1.7*h], square: 0.3, at: [-0.36*l, 0, 0], to: [0.36*l, 0, 0], repeat: 4, cut: true}
