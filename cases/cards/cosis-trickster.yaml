format: 1
name: Cosi's Trickster
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "1"
toughness: "1"
text: |-
  Whenever an opponent shuffles their library, you may put a +1/+1 counter on this creature.
