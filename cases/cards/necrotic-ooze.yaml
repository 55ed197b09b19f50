format: 1
name: Necrotic Ooze
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Ooze]
power: "4"
toughness: "3"
text: |-
  As long as this creature is on the battlefield, it has all activated abilities of all creature cards in all graveyards.
