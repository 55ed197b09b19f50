format: 1
name: Verduran Enchantress
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Druid]
power: "0"
toughness: "2"
text: |-
  Whenever you cast an enchantment spell, you may draw a card.
