name: cinder block
aliases: [breeze block, concrete block, concrete masonry unit]
parent: block
keywords: [masonry, building material, hollow, cement, construction]
description: A concrete block with large upright cores.
sizes: {l: 0.39..0.44, w: 0.19..0.215, h: 0.19..0.215, cores: 2, web: 0.028..0.038}
parts:
  - {box: [l, w, [0, h]]}
  - {box: [(l - web)/cores - web, w - 2*web, 1], corner: 0.015, at: [(i + 0.5)*(l - web)/cores - (l - web)/2, 0, 0], repeat: cores, cut: true}
variants:
  two cores: {weight: 4}
  three cores: {sizes: {cores: 3}}
  narrow: {sizes: {w: 0.1..0.15, web: 0.025}}
  half: {sizes: {l: 0.19..0.21, cores: 1}}
  grooved ends:
    parts:
      - {box: [0.035, 0.55*w, 1], at: [l/2, 0, 0], mirror: x, cut: true}
