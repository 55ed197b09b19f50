format: 1
name: Vigor Mortis
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Return target creature card from your graveyard to the battlefield. If {G} was spent to cast this spell, that creature enters with an additional +1/+1 counter on it.
