format: 1
name: Midnight Scavengers
mana_cost: "{4}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Rogue]
power: "3"
toughness: "3"
text: |-
  When this creature enters, you may return target creature card with mana value 3 or less from your graveyard to your hand.
layout: meld
