format: 1
name: Entomber Exarch
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Cleric]
power: "2"
toughness: "2"
text: |-
  When this creature enters, choose one —
  • Return target creature card from your graveyard to your hand.
  • Target opponent reveals their hand. You choose a noncreature card from it. That player discards that card.
