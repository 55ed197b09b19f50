format: 1
name: "Runadi, Behemoth Caller"
mana_cost: "{2}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Cat, Shaman]
power: "1"
toughness: "3"
text: |-
  Whenever you cast a creature spell with mana value 5 or greater, that creature enters with X additional +1/+1 counters on it, where X is its mana value minus 4.
  Creatures you control with three or more +1/+1 counters on them have haste.
  {T}: Add {G}.
