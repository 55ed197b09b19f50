format: 1
name: Hive Mind
mana_cost: "{5}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Whenever a player casts an instant or sorcery spell, each other player copies that spell. Each of those players may choose new targets for their copy.
