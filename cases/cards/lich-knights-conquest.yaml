format: 1
name: Lich-Knights' Conquest
mana_cost: "{4}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Sacrifice any number of artifacts, enchantments, and/or tokens. Return that many creature cards from your graveyard to the battlefield.
