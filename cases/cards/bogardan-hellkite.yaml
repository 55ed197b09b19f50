format: 1
name: Bogardan Hellkite
mana_cost: "{6}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "5"
toughness: "5"
keywords: [Flash, Flying]
text: |-
  Flash
  Flying
  When this creature enters, it deals 5 damage divided as you choose among any number of targets.
