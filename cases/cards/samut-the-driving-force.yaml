format: 1
name: "Samut, the Driving Force"
mana_cost: "{3}{R}{G}{W}"
colors: [white, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Warrior, Cleric]
power: "4"
toughness: "5"
keywords: [First strike, Haste, "Start your engines!", Vigilance]
text: |-
  First strike, vigilance, haste
  Start your engines!
  Other creatures you control get +X/+0, where X is your speed.
  Noncreature spells you cast cost {X} less to cast, where X is your speed.
