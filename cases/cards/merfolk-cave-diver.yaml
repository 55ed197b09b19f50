format: 1
name: Merfolk Cave-Diver
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Scout]
power: "2"
toughness: "4"
keywords: [Explore]
text: |-
  Whenever a creature you control explores, this creature gets +1/+0 until end of turn and can't be blocked this turn.
