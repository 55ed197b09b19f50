format: 1
name: Marsh Viper
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Snake]
power: "1"
toughness: "2"
text: |-
  Whenever this creature deals damage to a player, that player gets two poison counters.
