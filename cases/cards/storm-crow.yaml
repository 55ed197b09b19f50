format: 1
name: Storm Crow
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird]
power: "1"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
