format: 1
name: Altered Ego
mana_cost: "{X}{2}{G}{U}"
colors: [blue, green]
types: [Creature]
subtypes: [Shapeshifter]
power: "0"
toughness: "0"
text: |-
  This spell can't be countered.
  You may have this creature enter as a copy of any creature on the battlefield, except it enters with X additional +1/+1 counters on it.
