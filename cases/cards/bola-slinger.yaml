format: 1
name: Bola Slinger
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Cat, Soldier]
power: "2"
toughness: "2"
keywords: [Backup]
text: |-
  Backup 1
  Whenever this creature attacks, tap target artifact or creature an opponent controls.
