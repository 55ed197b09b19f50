format: 1
name: "Melira, Sylvok Outcast"
mana_cost: "{1}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Scout]
power: "2"
toughness: "2"
text: |-
  You can't get poison counters.
  Creatures you control can't have -1/-1 counters put on them.
  Creatures your opponents control lose infect.
