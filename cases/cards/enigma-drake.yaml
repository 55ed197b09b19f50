format: 1
name: Enigma Drake
mana_cost: "{1}{U}{R}"
colors: [blue, red]
types: [Creature]
subtypes: [Drake]
power: "*"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Enigma Drake's power is equal to the number of instant and sorcery cards in your graveyard.
