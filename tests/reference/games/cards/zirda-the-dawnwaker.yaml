format: 1
name: "Zirda, the Dawnwaker"
mana_cost: "{1}{R/W}{R/W}"
colors: [white, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elemental, Fox]
power: "3"
toughness: "3"
keywords: [Companion]
text: |-
  Companion — Each permanent card in your starting deck has an activated ability.
  Abilities you activate that aren't mana abilities cost {2} less to activate. This effect can't reduce the mana in that cost to less than one mana.
  {1}, {T}: Target creature can't block this turn.
