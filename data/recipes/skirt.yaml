name: skirt
keywords: [clothing, fashion, kilt, miniskirt, tutu]
description: A sleeve of cloth that widens from the waist to the hem.
sizes: {l: 0.45..0.62, waist: 0.125..0.15, hem: 0.27..0.36}
parts: [{revolve: [[hem, -l], [0.3*hem + 0.85*waist, -0.3*l], [waist, -0.03], [waist, 0]], open: true, smooth: true, scale: [1, 0.78, 1]}]
variants:
  flared: {}
  pencil: {sizes: {hem: 0.18}}
  pleated: {sizes: {l: 0.3..0.42}, parts: [{scale: [1, 0.78, 1], parts: [{tube: [[waist, 0, -0.03], [hem, 0, -l]], radius: [0.005, 0.03], ends: open, around: 16}]}]}
  long: {sizes: {l: 0.85..1, hem: 0.35..0.5}}
