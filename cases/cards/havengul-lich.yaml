format: 1
name: Havengul Lich
mana_cost: "{3}{U}{B}"
colors: [blue, black]
types: [Creature]
subtypes: [Zombie, Wizard]
power: "4"
toughness: "4"
text: |-
  {1}: You may cast target creature card in a graveyard this turn. When you cast it this turn, this creature gains all activated abilities of that card until end of turn.
