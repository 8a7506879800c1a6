name: jellyfish
keywords: [animal, sea, medusa, tentacles, aquarium]
description: A soft bell with long tentacles hanging beneath it.
sizes: {r: 0.08..0.25, bell: r*(0.7..1), l: r*(2.5..4), arms: 4}
parts:
  - {revolve: [[r, 0], [0.92*r, 0.45*bell], [0.55*r, 0.88*bell], [0, bell]], smooth: true, open: true}
  - {tube: [[0, 0, 0], [0, 0, -l*(0.7..1)]], radius: 0.018*r, bend: 30, at: [0.92*r, 0, 0], around: 12, vary: true}
  - {tube: [[0, 0, 0.7*bell], [0.1*r, 0, -0.7*l]], radius: [0.14*r, 0.16*r, 0.04*r], bend: 30, at: [0.15*r, 0, 0], around: arms, vary: true}
variants:
  trailing: {weight: 2}
  moon: {sizes: {bell: 0.5*r, l: r*(0.6..1)}}
  tall bell: {sizes: {bell: 1.6*r, arms: 0}}
