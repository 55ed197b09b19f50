format: 1
name: Fanatic of Xenagos
mana_cost: "{1}{R}{G}"
colors: [red, green]
types: [Creature]
subtypes: [Centaur, Warrior]
power: "3"
toughness: "3"
keywords: [Trample, Tribute]
text: |-
  Trample
  Tribute 1
  When this creature enters, if tribute wasn't paid, it gets +1/+1 and gains haste until end of turn.
