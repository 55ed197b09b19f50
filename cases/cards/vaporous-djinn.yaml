format: 1
name: Vaporous Djinn
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Djinn]
power: "3"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  At the beginning of your upkeep, this creature phases out unless you pay {U}{U}.
