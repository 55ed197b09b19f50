format: 1
name: Alabaster Dragon
mana_cost: "{4}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Dragon]
power: "4"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  When this creature dies, shuffle it into its owner's library.
