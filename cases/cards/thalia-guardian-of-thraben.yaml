format: 1
name: "Thalia, Guardian of Thraben"
mana_cost: "{1}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "1"
keywords: [First strike]
text: |-
  First strike
  Noncreature spells cost {1} more to cast.
