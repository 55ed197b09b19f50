format: 1
name: Wanderbrine Preacher
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Merfolk, Cleric]
power: "2"
toughness: "2"
text: |-
  Whenever this creature becomes tapped, you gain 2 life.
