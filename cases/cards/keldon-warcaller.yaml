format: 1
name: Keldon Warcaller
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Warrior]
power: "2"
toughness: "2"
text: |-
  Whenever this creature attacks, put a lore counter on target Saga you control.
