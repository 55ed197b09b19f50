format: 1
name: Archangel of Tithes
mana_cost: "{1}{W}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Angel]
power: "3"
toughness: "5"
keywords: [Flying]
text: |-
  Flying
  As long as this creature is untapped, creatures can't attack you or planeswalkers you control unless their controller pays {1} for each of those creatures.
  As long as this creature is attacking, creatures can't block unless their controller pays {1} for each of those creatures.
