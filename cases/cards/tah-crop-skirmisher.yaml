format: 1
name: Tah-Crop Skirmisher
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Snake, Warrior]
power: "2"
toughness: "1"
keywords: [Embalm]
text: |-
  Embalm {3}{U}
