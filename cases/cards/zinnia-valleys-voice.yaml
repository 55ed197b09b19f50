format: 1
name: "Zinnia, Valley's Voice"
mana_cost: "{U}{R}{W}"
colors: [white, blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Bird, Bard]
power: "1"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  Zinnia gets +X/+0, where X is the number of other creatures you control with base power 1.
  Creature spells you cast gain offspring {2} as you cast them.
