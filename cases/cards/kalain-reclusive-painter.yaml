format: 1
name: "Kalain, Reclusive Painter"
mana_cost: "{B}{R}"
colors: [black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Elf, Bard]
power: "1"
toughness: "2"
keywords: [Treasure]
text: |-
  When Kalain enters, create a Treasure token.
  Other creatures you control enter with an additional +1/+1 counter on them for each mana from a Treasure spent to cast them.
