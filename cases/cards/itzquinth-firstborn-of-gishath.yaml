format: 1
name: "Itzquinth, Firstborn of Gishath"
mana_cost: "{R}{G}"
colors: [red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dinosaur]
power: "2"
toughness: "3"
keywords: [Haste]
text: |-
  Haste
  When Itzquinth enters, you may pay {2}. When you do, target Dinosaur you control deals damage equal to its power to another target creature.
