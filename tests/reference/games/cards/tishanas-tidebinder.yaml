format: 1
name: Tishana's Tidebinder
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "3"
toughness: "2"
keywords: [Flash]
text: |-
  Flash
  When this creature enters, counter up to one target activated or triggered ability. If an ability of an artifact, creature, or planeswalker is countered this way, that permanent loses all abilities for as long as this creature remains on the battlefield.
