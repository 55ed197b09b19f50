format: 1
name: Kor Firewalker
mana_cost: "{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Kor, Soldier]
power: "2"
toughness: "2"
keywords: [Protection]
text: |-
  Protection from red
  Whenever a player casts a red spell, you may gain 1 life.
