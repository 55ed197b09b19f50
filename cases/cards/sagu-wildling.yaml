format: 1
name: Sagu Wildling
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Dragon]
power: "3"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, you gain 3 life.
layout: adventure
back:
  name: Roost Seek
  mana_cost: "{G}"
  colors: [green]
  types: [Sorcery]
  subtypes: [Omen]
  text: |-
    Search your library for a basic land card, reveal it, put it into your hand, then shuffle.
