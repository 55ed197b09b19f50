format: 1
name: Windborn Muse
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Spirit]
power: "2"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.
