name: phone booth
aliases: [telephone box, phone box, telephone booth]
keywords: [street, payphone, kiosk, call box, city]
description: A tall, narrow glazed kiosk for one person.
sizes: {w: 0.88..1.05, h: 2.1..2.3}
define:
  kiosk:
    - {box: [w, w, [0, h]]}
    - {box: [0.72*w, [0.46*w, w], [0.3, h - 0.25]], around: 4, cut: true}
variants:
  domed:
    weight: 2
    parts:
      - {use: kiosk}
      - {ellipsoid: [1.03*w, 1.03*w, 0.55], square: 0.6, at: [0, 0, h]}
      - {box: [0.97*w, 0.97*w, 0.03], at: [0, 0, 0.6], to: [0, 0, h - 0.5], repeat: 5}
  flat roof:
    weight: 2
    parts:
      - {use: kiosk}
      - {box: [1.08*w, 1.08*w, [h, h + 0.12]]}
  open front:
    parts:
      - {box: [w, w, [0, h]], without: [front]}
      - {box: [0.3, 0.2, 0.5], at: [0, w/2 - 0.1, 1.35]}
  hood on a post:
    parts:
      - {box: [0.7, 0.5, [1, 2]], without: [front]}
      - {box: [0.16, 0.12, [0, 1.8]], at: [0, 0.25, 0]}
      - {box: [0.25, 0.18, 0.45], at: [0, 0.12, 1.45]}
