format: 1
name: "Long Feng, Grand Secretariat"
mana_cost: "{1}{B/G}{B/G}"
colors: [black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Advisor]
power: "2"
toughness: "3"
text: |-
  Whenever another creature you control or a land you control is put into a graveyard from the battlefield, put a +1/+1 counter on target creature you control.
