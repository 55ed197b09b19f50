format: 1
name: Rushblade Commander
mana_cost: "{B}{R}"
colors: [black, red]
types: [Creature]
subtypes: [Azra, Warrior]
power: "2"
toughness: "2"
text: |-
  Warriors your team controls have haste.
