format: 1
name: Rinoa Heartilly
mana_cost: "{3}{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Rebel, Warlock]
power: "4"
toughness: "4"
keywords: [Angelo Cannon]
text: |-
  When Rinoa Heartilly enters, create Angelo, a legendary 1/1 green and white Dog creature token.
  Angelo Cannon — Whenever Rinoa Heartilly attacks, another target creature you control gets +1/+1 until end of turn for each creature you control.
