format: 1
name: Hymn to Tourach
mana_cost: "{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Target player discards two cards at random.
