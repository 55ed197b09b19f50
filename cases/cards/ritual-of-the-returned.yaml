format: 1
name: Ritual of the Returned
mana_cost: "{3}{B}"
colors: [black]
types: [Instant]
text: |-
  Exile target creature card from your graveyard. Create a black Zombie creature token. Its power is equal to that card's power and its toughness is equal to that card's toughness.
