format: 1
name: Orc General
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Orc, Warrior]
power: "2"
toughness: "2"
text: |-
  {T}, Sacrifice another Orc or Goblin: Other Orc creatures get +1/+1 until end of turn.
