format: 1
name: Tyrant's Familiar
mana_cost: "{5}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "5"
toughness: "5"
keywords: [Flying, Haste, Lieutenant]
text: |-
  Flying, haste
  Lieutenant — As long as you control your commander, this creature gets +2/+2 and has "Whenever this creature attacks, it deals 7 damage to target creature defending player controls."
