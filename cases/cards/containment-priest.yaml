format: 1
name: Containment Priest
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
keywords: [Flash]
text: |-
  Flash
  If a nontoken creature would enter and it wasn't cast, exile it instead.
