format: 1
name: Zealous Inquisitor
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
text: |-
  {1}{W}: The next 1 damage that would be dealt to this creature this turn is dealt to target creature instead.
