format: 1
name: Master Biomancer
mana_cost: "{2}{G}{U}"
colors: [blue, green]
types: [Creature]
subtypes: [Elf, Wizard]
power: "2"
toughness: "4"
text: |-
  Each other creature you control enters with a number of additional +1/+1 counters on it equal to this creature's power and as a Mutant in addition to its other types.
