format: 1
name: Gaddock Teeg
mana_cost: "{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Kithkin, Advisor]
power: "2"
toughness: "2"
text: |-
  Noncreature spells with mana value 4 or greater can't be cast.
  Noncreature spells with {X} in their mana costs can't be cast.
