format: 1
name: "Strax, Sontaran Nurse"
mana_cost: "{3}{R}{G}"
colors: [red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Alien, Cleric]
power: "5"
toughness: "5"
keywords: [Fight, Glory of Battle, "Grenades!", Trample, Vigilance]
text: |-
  Vigilance, trample
  Grenades! — {2}, {T}, Sacrifice an artifact: Choose a player at random. When you do, Strax fights another target creature that player controls.
  Glory of Battle — Whenever Strax deals damage to a creature, put a +1/+1 counter on Strax.
