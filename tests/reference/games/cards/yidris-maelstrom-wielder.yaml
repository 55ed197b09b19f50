format: 1
name: "Yidris, Maelstrom Wielder"
mana_cost: "{U}{B}{R}{G}"
colors: [blue, black, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Ogre, Wizard]
power: "5"
toughness: "4"
keywords: [Trample]
text: |-
  Trample
  Whenever Yidris deals combat damage to a player, as you cast spells from your hand this turn, they gain cascade.
