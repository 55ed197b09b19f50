format: 1
name: Retrieve
mana_cost: "{2}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Return up to one target creature card and up to one target noncreature permanent card from your graveyard to your hand. Exile Retrieve.
