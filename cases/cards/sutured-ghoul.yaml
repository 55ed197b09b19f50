format: 1
name: Sutured Ghoul
mana_cost: "{4}{B}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "*"
toughness: "*"
keywords: [Trample]
text: |-
  Trample
  As this creature enters, exile any number of creature cards from your graveyard.
  Sutured Ghoul's power is equal to the total power of the exiled cards and its toughness is equal to their total toughness.
