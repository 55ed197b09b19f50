format: 1
name: Iridescent Angel
mana_cost: "{5}{W}{U}"
colors: [white, blue]
types: [Creature]
subtypes: [Angel]
power: "4"
toughness: "4"
keywords: [Flying, Protection]
text: |-
  Flying, protection from each color
