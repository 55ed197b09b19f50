format: 1
name: Mother of Runes
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "1"
toughness: "1"
text: |-
  {T}: Target creature you control gains protection from the color of your choice until end of turn.
