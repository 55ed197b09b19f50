format: 1
name: "Brimaz, King of Oreskos"
mana_cost: "{1}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Cat, Soldier]
power: "3"
toughness: "4"
keywords: [Vigilance]
text: |-
  Vigilance
  Whenever Brimaz attacks, create a 1/1 white Cat Soldier creature token with vigilance that's attacking.
  Whenever Brimaz blocks a creature, create a 1/1 white Cat Soldier creature token with vigilance that's blocking that creature.
