format: 1
name: "Baird, Steward of Argive"
mana_cost: "{2}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "4"
keywords: [Vigilance]
text: |-
  Vigilance
  Creatures can't attack you or planeswalkers you control unless their controller pays {1} for each of those creatures.
