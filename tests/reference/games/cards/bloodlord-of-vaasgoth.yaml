format: 1
name: Bloodlord of Vaasgoth
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire, Warrior]
power: "3"
toughness: "3"
keywords: [Bloodthirst, Flying]
text: |-
  Bloodthirst 3
  Flying
  Whenever you cast a Vampire creature spell, it gains bloodthirst 3.
