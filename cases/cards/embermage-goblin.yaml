format: 1
name: Embermage Goblin
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Wizard]
power: "1"
toughness: "1"
text: |-
  When this creature enters, you may search your library for a card named Embermage Goblin, reveal it, put it into your hand, then shuffle.
  {T}: This creature deals 1 damage to any target.
