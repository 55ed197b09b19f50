format: 1
name: "Kalitas, Traitor of Ghet"
mana_cost: "{2}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Vampire, Warrior]
power: "3"
toughness: "4"
keywords: [Lifelink]
text: |-
  Lifelink
  If a nontoken creature an opponent controls would die, instead exile that card and create a 2/2 black Zombie creature token.
  {2}{B}, Sacrifice another Vampire or Zombie: Put two +1/+1 counters on Kalitas.
