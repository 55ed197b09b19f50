format: 1
name: Archivist
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "1"
text: |-
  {T}: Draw a card.
