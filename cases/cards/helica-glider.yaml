format: 1
name: Helica Glider
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Nightmare, Squirrel]
power: "2"
toughness: "2"
text: |-
  This creature enters with your choice of a flying counter or a first strike counter on it.
