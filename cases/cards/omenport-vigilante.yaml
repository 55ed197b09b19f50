format: 1
name: Omenport Vigilante
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Mercenary]
power: "2"
toughness: "2"
text: |-
  This creature has double strike as long as you've committed a crime this turn.
