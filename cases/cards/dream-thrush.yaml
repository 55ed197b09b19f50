format: 1
name: Dream Thrush
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  {T}: Target land becomes the basic land type of your choice until end of turn.
