format: 1
name: Pharagax Giant
mana_cost: "{4}{R}"
colors: [red]
types: [Creature]
subtypes: [Giant]
power: "3"
toughness: "3"
keywords: [Tribute]
text: |-
  Tribute 2
  When this creature enters, if tribute wasn't paid, this creature deals 5 damage to each opponent.
