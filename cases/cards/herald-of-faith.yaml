format: 1
name: Herald of Faith
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Angel]
power: "4"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  Whenever this creature attacks, you gain 2 life.
