format: 1
name: Proven Combatant
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Warrior]
power: "1"
toughness: "1"
keywords: [Eternalize]
text: |-
  Eternalize {4}{U}{U}
