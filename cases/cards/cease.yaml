format: 1
name: Cease
mana_cost: "{1}{B/G}"
colors: [black, green]
types: [Instant]
text: |-
  Exile up to two target cards from a single graveyard. Target player gains 2 life and draws a card.
layout: split
back:
  name: Desist
  mana_cost: "{4}{G/W}{G/W}"
  colors: [white, green]
  types: [Sorcery]
  text: |-
    Destroy all artifacts and enchantments.
