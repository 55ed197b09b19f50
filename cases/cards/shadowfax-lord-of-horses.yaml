format: 1
name: "Shadowfax, Lord of Horses"
mana_cost: "{3}{R}{W}"
colors: [white, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Horse]
power: "4"
toughness: "4"
text: |-
  Horses you control have haste.
  Whenever Shadowfax attacks, you may put a creature card with lesser power from your hand onto the battlefield tapped and attacking.
