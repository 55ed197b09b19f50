format: 1
name: "Doc Samson, Super Psychiatrist"
mana_cost: "{4}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Gamma, Doctor, Hero]
power: "3"
toughness: "6"
text: |-
  If you would put one or more counters on a permanent you control, put that many plus one of each of those kinds of counters on that permanent instead.
  {T}: Add X mana of any one color, where X is Doc Samson's power.
