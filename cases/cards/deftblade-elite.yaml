format: 1
name: Deftblade Elite
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "1"
keywords: [Provoke]
text: |-
  Provoke
  {1}{W}: Prevent all combat damage that would be dealt to and dealt by this creature this turn.
