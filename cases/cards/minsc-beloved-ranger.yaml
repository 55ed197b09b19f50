format: 1
name: "Minsc, Beloved Ranger"
mana_cost: "{R}{G}{W}"
colors: [white, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Ranger]
power: "3"
toughness: "3"
text: |-
  When Minsc enters, create Boo, a legendary 1/1 red Hamster creature token with trample and haste.
  {X}: Until end of turn, target creature you control has base power and toughness X/X and becomes a Giant in addition to its other types. Activate only as a sorcery.
