format: 1
name: Jade Mage
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Shaman]
power: "2"
toughness: "1"
text: |-
  {2}{G}: Create a 1/1 green Saproling creature token.
