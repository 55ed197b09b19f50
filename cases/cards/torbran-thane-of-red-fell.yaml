format: 1
name: "Torbran, Thane of Red Fell"
mana_cost: "{1}{R}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dwarf, Noble]
power: "2"
toughness: "4"
text: |-
  If a red source you control would deal damage to an opponent or a permanent an opponent controls, it deals that much damage plus 2 instead.
