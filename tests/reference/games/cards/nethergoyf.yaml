format: 1
name: Nethergoyf
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Lhurgoyf]
power: "*"
toughness: "1+*"
keywords: [Escape]
text: |-
  Nethergoyf's power is equal to the number of card types among cards in your graveyard and its toughness is equal to that number plus 1.
  Escape—{2}{B}, Exile any number of other cards from your graveyard with four or more card types among them.
