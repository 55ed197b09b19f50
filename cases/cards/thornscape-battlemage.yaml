format: 1
name: Thornscape Battlemage
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Wizard]
power: "2"
toughness: "2"
keywords: [Kicker]
text: |-
  Kicker {R} and/or {W}
  When this creature enters, if it was kicked with its {R} kicker, it deals 2 damage to any target.
  When this creature enters, if it was kicked with its {W} kicker, destroy target artifact.
