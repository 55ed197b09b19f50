format: 1
name: Djinn of Fool's Fall
mana_cost: "{4}{U}"
colors: [blue]
types: [Creature]
subtypes: [Djinn]
power: "4"
toughness: "3"
keywords: [Flying, Plot]
text: |-
  Flying
  Plot {3}{U}
