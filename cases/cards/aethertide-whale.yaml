format: 1
name: Aethertide Whale
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Whale]
power: "6"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, you get six {E}.
  Pay {E}{E}{E}{E}: Return this creature to its owner's hand.
