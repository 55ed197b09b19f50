format: 1
name: Prized Unicorn
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Unicorn]
power: "2"
toughness: "2"
text: |-
  All creatures able to block this creature do so.
