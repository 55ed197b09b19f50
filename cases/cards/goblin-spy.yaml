format: 1
name: Goblin Spy
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Rogue]
power: "1"
toughness: "1"
text: |-
  Play with the top card of your library revealed.
