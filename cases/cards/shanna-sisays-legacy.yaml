format: 1
name: "Shanna, Sisay's Legacy"
mana_cost: "{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Warrior]
power: "0"
toughness: "0"
text: |-
  Shanna can't be the target of abilities your opponents control.
  Shanna gets +1/+1 for each creature you control.
