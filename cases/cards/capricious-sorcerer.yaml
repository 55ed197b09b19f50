format: 1
name: Capricious Sorcerer
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard, Sorcerer]
power: "1"
toughness: "1"
text: |-
  {T}: This creature deals 1 damage to any target. Activate only during your turn, before attackers are declared.
