format: 1
name: Slithering Cryptid
mana_cost: "{2}{G/U}"
colors: [blue, green]
types: [Creature]
subtypes: [Fish, Mutant]
power: "2"
toughness: "3"
text: |-
  When this creature enters, create a Mutagen token.
