format: 1
name: Ali from Cairo
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Human]
power: "0"
toughness: "1"
text: |-
  Damage that would reduce your life total to less than 1 reduces it to 1 instead.
