format: 1
name: Nightdrinker Moroii
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire]
power: "4"
toughness: "2"
keywords: [Disguise, Flying]
text: |-
  Flying
  When this creature enters, you lose 3 life.
  Disguise {B}{B}
