format: 1
name: Clergy of the Holy Nimbus
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "1"
toughness: "1"
text: |-
  If this creature would be destroyed, regenerate it.
  {1}: This creature can't be regenerated this turn. Only your opponents may activate this ability.
