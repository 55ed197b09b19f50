format: 1
name: Akoum Warrior
mana_cost: "{5}{R}"
colors: [red]
types: [Creature]
subtypes: [Minotaur, Warrior]
power: "4"
toughness: "5"
keywords: [Trample]
text: |-
  Trample
layout: modal_dfc
back:
  name: Akoum Teeth
  types: [Land]
  text: |-
    Akoum Teeth enters tapped.
    {T}: Add {R}.
