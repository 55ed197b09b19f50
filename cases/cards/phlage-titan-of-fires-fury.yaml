format: 1
name: "Phlage, Titan of Fire's Fury"
mana_cost: "{1}{R}{W}"
colors: [white, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elder, Giant]
power: "6"
toughness: "6"
keywords: [Escape]
text: |-
  When Phlage enters, sacrifice it unless it escaped.
  Whenever Phlage enters or attacks, it deals 3 damage to any target and you gain 3 life.
  Escape—{R}{R}{W}{W}, Exile five other cards from your graveyard.
