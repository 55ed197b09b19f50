format: 1
name: Tarmogoyf
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Lhurgoyf]
power: "*"
toughness: "1+*"
text: |-
  Tarmogoyf's power is equal to the number of card types among cards in all graveyards and its toughness is equal to that number plus 1.
