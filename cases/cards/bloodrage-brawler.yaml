format: 1
name: Bloodrage Brawler
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Minotaur, Warrior]
power: "4"
toughness: "3"
text: |-
  When this creature enters, discard a card.
