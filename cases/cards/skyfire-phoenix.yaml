format: 1
name: Skyfire Phoenix
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Phoenix]
power: "3"
toughness: "3"
keywords: [Flying, Haste]
text: |-
  Flying, haste
  When you cast your commander, return this card from your graveyard to the battlefield.
