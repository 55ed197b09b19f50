format: 1
name: Thor Odinson
mana_cost: "{3}{R}{W}"
colors: [white, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [God, Warrior, Hero]
power: "4"
toughness: "4"
keywords: [Flying, Prowess, Vigilance]
text: |-
  Flying, vigilance, prowess, prowess
