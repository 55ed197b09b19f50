format: 1
name: Unstable Shapeshifter
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Shapeshifter]
power: "0"
toughness: "1"
text: |-
  Whenever another creature enters, this creature becomes a copy of that creature, except it has this ability.
