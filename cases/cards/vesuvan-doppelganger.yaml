format: 1
name: Vesuvan Doppelganger
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Shapeshifter]
power: "0"
toughness: "0"
text: |-
  You may have this creature enter as a copy of any creature on the battlefield, except it doesn't copy that creature's color and it has "At the beginning of your upkeep, you may have this creature become a copy of target creature, except it doesn't copy that creature's color and it has this ability."
