format: 1
name: Quicksilver Elemental
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Elemental]
power: "3"
toughness: "4"
text: |-
  {U}: This creature gains all activated abilities of target creature until end of turn.
  You may spend blue mana as though it were mana of any color to pay the activation costs of this creature's abilities.
