format: 1
name: Mardu Blazebringer
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Ogre, Warrior]
power: "4"
toughness: "4"
text: |-
  When this creature attacks or blocks, sacrifice it at end of combat.
