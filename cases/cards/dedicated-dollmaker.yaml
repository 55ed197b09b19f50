format: 1
name: Dedicated Dollmaker
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Dwarf, Artificer]
power: "2"
toughness: "2"
text: |-
  When Dedicated Dollmaker enters, exile up to one other target nonland, nontoken permanent. Its controller creates a token that's a copy of it, except it's not legendary and it's an artifact in addition to its other types.
  {1}{W}: Tokens you control gain indestructible until end of turn. Activate only once.
