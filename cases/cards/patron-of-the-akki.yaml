format: 1
name: Patron of the Akki
mana_cost: "{4}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit]
power: "5"
toughness: "5"
keywords: [Offering]
text: |-
  Goblin offering
  Whenever Patron of the Akki attacks, creatures you control get +2/+0 until end of turn.
