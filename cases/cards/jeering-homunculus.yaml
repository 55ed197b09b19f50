format: 1
name: Jeering Homunculus
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Homunculus]
power: "0"
toughness: "4"
keywords: [Goad]
text: |-
  When this creature enters, you may goad target creature.
