format: 1
name: Grave Scrabbler
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "2"
keywords: [Madness]
text: |-
  Madness {1}{B}
  When this creature enters, if its madness cost was paid, you may return target creature card from a graveyard to its owner's hand.
