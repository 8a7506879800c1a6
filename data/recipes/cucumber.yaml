name: cucumber
parent: vegetable
keywords: [vegetable, food, produce, salad, gherkin, zucchini, courgette]
description: A long, slightly curved cylinder with rounded ends.
sizes: {l: 0.14..0.19, r: 0.02..0.025, curve: 0.02..0.08}
parts: [{tube: [[-l/2, 0, 0], [-l/4, 0.75*curve*l, 0], [0, curve*l, 0], [l/4, 0.75*curve*l, 0], [l/2, 0, 0]], radius: [0.8*r, r, r, 0.85*r], smooth: true, ends: round}]
variants:
  slicing: {weight: 3}
  long: {weight: 2, sizes: {l: 0.26..0.33}}
  curved: {sizes: {l: 0.2..0.25, curve: 0.15..0.22}}
  gherkin: {sizes: {l: 0.05..0.08, r: 0.014}}
