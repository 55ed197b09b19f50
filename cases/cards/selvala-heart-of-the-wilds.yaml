format: 1
name: "Selvala, Heart of the Wilds"
mana_cost: "{1}{G}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elf, Scout]
power: "2"
toughness: "3"
text: |-
  Whenever another creature enters, its controller may draw a card if its power is greater than each other creature's power.
  {G}, {T}: Add X mana in any combination of colors, where X is the greatest power among creatures you control.
