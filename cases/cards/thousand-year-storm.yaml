format: 1
name: Thousand-Year Storm
mana_cost: "{4}{U}{R}"
colors: [blue, red]
types: [Enchantment]
text: |-
  Whenever you cast an instant or sorcery spell, copy it for each other instant and sorcery spell you've cast before it this turn. You may choose new targets for the copies.
