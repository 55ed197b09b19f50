format: 1
name: Thunderscape Familiar
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Kavu]
power: "1"
toughness: "1"
keywords: [First strike]
text: |-
  First strike
  Black spells and green spells you cast cost {1} less to cast.
