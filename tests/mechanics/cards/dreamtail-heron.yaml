format: 1
name: Dreamtail Heron
mana_cost: "{4}{U}"
colors: [blue]
types: [Creature]
subtypes: [Elemental, Bird]
power: "3"
toughness: "4"
keywords: [Flying, Mutate]
text: |-
  Mutate {3}{U}
  Flying
  Whenever this creature mutates, draw a card.
layout: mutate
