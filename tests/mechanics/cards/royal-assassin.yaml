format: 1
name: Royal Assassin
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Assassin]
power: "1"
toughness: "1"
text: |-
  {T}: Destroy target tapped creature.
