format: 1
name: Adder-Staff Boggart
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "2"
toughness: "1"
keywords: [Clash]
text: |-
  When this creature enters, clash with an opponent. If you win, put a +1/+1 counter on this creature.
