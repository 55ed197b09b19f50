format: 1
name: Body Double
mana_cost: "{4}{U}"
colors: [blue]
types: [Creature]
subtypes: [Shapeshifter]
power: "0"
toughness: "0"
text: |-
  You may have this creature enter as a copy of any creature card in a graveyard.
