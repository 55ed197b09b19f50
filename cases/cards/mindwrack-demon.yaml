format: 1
name: Mindwrack Demon
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Demon]
power: "4"
toughness: "5"
keywords: [Delirium, Flying, Mill, Trample]
text: |-
  Flying, trample
  When this creature enters, mill four cards.
  Delirium — At the beginning of your upkeep, you lose 4 life unless there are four or more card types among cards in your graveyard.
