format: 1
name: Delver of Secrets
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "1"
keywords: [Transform]
text: |-
  At the beginning of your upkeep, look at the top card of your library. You may reveal that card. If an instant or sorcery card is revealed this way, transform this creature.
layout: transform
back:
  name: Insectile Aberration
  colors: [blue]
  types: [Creature]
  subtypes: [Human, Insect]
  power: "3"
  toughness: "2"
  keywords: [Flying]
  text: |-
    Flying
