format: 1
name: Heart-Piercer Manticore
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Manticore]
power: "4"
toughness: "3"
keywords: [Embalm]
text: |-
  When this creature enters, you may sacrifice another creature. When you do, this creature deals damage equal to that creature's power to any target.
  Embalm {5}{R}
