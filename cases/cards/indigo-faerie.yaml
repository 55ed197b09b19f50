format: 1
name: Indigo Faerie
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Faerie, Wizard]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  {U}: Target permanent becomes blue in addition to its other colors until end of turn.
