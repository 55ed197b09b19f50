format: 1
name: Samite Healer
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "1"
toughness: "1"
text: |-
  {T}: Prevent the next 1 damage that would be dealt to any target this turn.
