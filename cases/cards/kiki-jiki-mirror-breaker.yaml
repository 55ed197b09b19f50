format: 1
name: "Kiki-Jiki, Mirror Breaker"
mana_cost: "{2}{R}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Goblin, Shaman]
power: "2"
toughness: "2"
keywords: [Haste]
text: |-
  Haste
  {T}: Create a token that's a copy of target nonlegendary creature you control, except it has haste. Sacrifice it at the beginning of the next end step.
