format: 1
name: Shadow of the Enemy
mana_cost: "{3}{B}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Exile all creature cards from target player's graveyard. You may cast spells from among those cards for as long as they remain exiled, and mana of any type can be spent to cast them.
