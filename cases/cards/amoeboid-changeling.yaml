format: 1
name: Amoeboid Changeling
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Shapeshifter]
power: "1"
toughness: "1"
keywords: [Changeling]
text: |-
  Changeling
  {T}: Target creature gains all creature types until end of turn.
  {T}: Target creature loses all creature types until end of turn.
