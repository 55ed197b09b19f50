format: 1
name: Enduring Innocence
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Enchantment, Creature]
subtypes: [Sheep, Glimmer]
power: "2"
toughness: "1"
keywords: [Lifelink]
text: |-
  Lifelink
  Whenever one or more other creatures you control with power 2 or less enter, draw a card. This ability triggers only once each turn.
  When Enduring Innocence dies, if it was a creature, return it to the battlefield under its owner's control. It's an enchantment.
