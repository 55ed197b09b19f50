format: 1
name: "Grumgully, the Generous"
mana_cost: "{1}{R}{G}"
colors: [red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Goblin, Shaman]
power: "3"
toughness: "3"
text: |-
  Each other non-Human creature you control enters with an additional +1/+1 counter on it.
