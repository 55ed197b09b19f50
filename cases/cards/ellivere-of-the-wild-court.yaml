format: 1
name: Ellivere of the Wild Court
mana_cost: "{2}{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Knight]
power: "4"
toughness: "4"
keywords: [Role token]
text: |-
  Whenever Ellivere enters or attacks, create a Virtuous Role token attached to another target creature you control.
  Whenever an enchanted creature you control deals combat damage to a player, draw a card.
