format: 1
name: Dream Thief
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Faerie, Rogue]
power: "2"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, draw a card if you've cast another blue spell this turn.
