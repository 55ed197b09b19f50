format: 1
name: Encouraging Aviator
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird, Wizard]
power: "2"
toughness: "3"
keywords: [Flying, Prepared]
text: |-
  Flying
  Whenever this creature attacks, it becomes prepared.
layout: prepare
back:
  name: Jump
  mana_cost: "{U}"
  colors: [blue]
  types: [Instant]
  keywords: [Flying]
  text: |-
    Target creature gains flying until end of turn.
