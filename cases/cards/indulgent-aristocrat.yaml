format: 1
name: Indulgent Aristocrat
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire, Noble]
power: "1"
toughness: "1"
keywords: [Lifelink]
text: |-
  Lifelink
  {2}, Sacrifice a creature: Put a +1/+1 counter on each Vampire you control.
