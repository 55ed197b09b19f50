format: 1
name: Mulldrifter
mana_cost: "{4}{U}"
colors: [blue]
types: [Creature]
subtypes: [Elemental]
power: "2"
toughness: "2"
keywords: [Evoke, Flying]
text: |-
  Flying
  When this creature enters, draw two cards.
  Evoke {2}{U}
