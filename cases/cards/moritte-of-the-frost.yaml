format: 1
name: Moritte of the Frost
mana_cost: "{2}{G}{U}{U}"
colors: [blue, green]
supertypes: [Legendary, Snow]
types: [Creature]
subtypes: [Shapeshifter]
power: "0"
toughness: "0"
keywords: [Changeling]
text: |-
  Changeling
  You may have Moritte enter as a copy of a permanent you control, except it's legendary and snow in addition to its other types and, if it's a creature, it enters with two additional +1/+1 counters on it and has changeling.
