format: 1
name: Coruscation Mage
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Otter, Wizard]
power: "2"
toughness: "2"
keywords: [Offspring]
text: |-
  Offspring {2}
  Whenever you cast a noncreature spell, this creature deals 1 damage to each opponent.
