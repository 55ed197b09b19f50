format: 1
name: Crew Captain
mana_cost: "{B}{R}{G}"
colors: [black, red, green]
types: [Creature]
subtypes: [Human, Warrior]
power: "4"
toughness: "2"
keywords: [Haste]
text: |-
  Haste
  This creature has indestructible as long as it entered this turn.
