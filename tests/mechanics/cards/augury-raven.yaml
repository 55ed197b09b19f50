format: 1
name: Augury Raven
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird]
power: "3"
toughness: "3"
keywords: [Flying, Foretell]
text: |-
  Flying
  Foretell {1}{U}
