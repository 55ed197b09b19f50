format: 1
name: "Katara, Water Tribe's Hope"
mana_cost: "{2}{W}{U}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Warrior, Ally]
power: "3"
toughness: "3"
keywords: [Vigilance, Waterbend]
text: |-
  Vigilance
  When Katara enters, create a 1/1 white Ally creature token.
  Waterbend {X}: Creatures you control have base power and toughness X/X until end of turn. X can't be 0. Activate only during your turn.
