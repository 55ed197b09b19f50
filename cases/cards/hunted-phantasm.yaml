format: 1
name: Hunted Phantasm
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Spirit]
power: "4"
toughness: "6"
text: |-
  This creature can't be blocked.
  When this creature enters, target opponent creates five 1/1 red Goblin creature tokens.
