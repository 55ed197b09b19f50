format: 1
name: Soul Sculptor
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human]
power: "1"
toughness: "1"
text: |-
  {1}{W}, {T}: Target creature becomes an enchantment and loses all abilities until a player casts a creature spell.
