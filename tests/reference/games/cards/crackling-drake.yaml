format: 1
name: Crackling Drake
mana_cost: "{U}{U}{R}{R}"
colors: [blue, red]
types: [Creature]
subtypes: [Drake]
power: "*"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Crackling Drake's power is equal to the total number of instant and sorcery cards you own in exile and in your graveyard.
  When this creature enters, draw a card.
