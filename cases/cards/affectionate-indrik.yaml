format: 1
name: Affectionate Indrik
mana_cost: "{5}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "4"
toughness: "4"
keywords: [Fight]
text: |-
  When this creature enters, you may have it fight target creature you don't control.
