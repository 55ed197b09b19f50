format: 1
name: Masticore
mana_cost: "{4}"
types: [Artifact, Creature]
subtypes: [Masticore]
power: "4"
toughness: "4"
text: |-
  At the beginning of your upkeep, sacrifice this creature unless you discard a card.
  {2}: This creature deals 1 damage to target creature.
  {2}: Regenerate this creature.
