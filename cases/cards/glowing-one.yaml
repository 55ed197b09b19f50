format: 1
name: Glowing One
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Zombie, Mutant]
power: "2"
toughness: "2"
keywords: [Deathtouch, Mill]
text: |-
  Deathtouch
  Whenever this creature deals combat damage to a player, they get four rad counters.
  Whenever a player mills a nonland card, you gain 1 life.
