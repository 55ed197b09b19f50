format: 1
name: Bloodscale Prowler
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Lizard, Warrior]
power: "3"
toughness: "1"
keywords: [Bloodthirst]
text: |-
  Bloodthirst 1
