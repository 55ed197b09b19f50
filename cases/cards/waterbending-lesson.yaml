format: 1
name: Waterbending Lesson
mana_cost: "{3}{U}"
colors: [blue]
types: [Sorcery]
subtypes: [Lesson]
keywords: [Waterbend]
text: |-
  Draw three cards. Then discard a card unless you waterbend {2}.
