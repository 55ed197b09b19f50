format: 1
name: Foe-Razer Regent
mana_cost: "{5}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Dragon]
power: "4"
toughness: "5"
keywords: [Fight, Flying]
text: |-
  Flying
  When this creature enters, you may have it fight target creature you don't control.
  Whenever a creature you control fights, put two +1/+1 counters on it at the beginning of the next end step.
