format: 1
name: Samwise Gamgee
mana_cost: "{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Halfling, Peasant]
power: "2"
toughness: "2"
keywords: [Food]
text: |-
  Whenever another nontoken creature you control enters, create a Food token.
  Sacrifice three Foods: Return target historic card from your graveyard to your hand.
