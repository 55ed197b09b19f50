format: 1
name: Azure Fleet Admiral
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Pirate]
power: "3"
toughness: "3"
text: |-
  When this creature enters, you become the monarch.
  This creature can't be blocked by creatures the monarch controls.
