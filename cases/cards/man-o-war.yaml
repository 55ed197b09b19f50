format: 1
name: Man-o'-War
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Jellyfish]
power: "2"
toughness: "2"
text: |-
  When this creature enters, return target creature to its owner's hand.
