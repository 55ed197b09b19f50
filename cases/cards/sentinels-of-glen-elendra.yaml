format: 1
name: Sentinels of Glen Elendra
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Faerie, Soldier]
power: "2"
toughness: "3"
keywords: [Flash, Flying]
text: |-
  Flash
  Flying
