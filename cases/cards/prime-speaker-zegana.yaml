format: 1
name: Prime Speaker Zegana
mana_cost: "{2}{G}{G}{U}{U}"
colors: [blue, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "1"
toughness: "1"
text: |-
  Prime Speaker Zegana enters with X +1/+1 counters on it, where X is the greatest power among other creatures you control.
  When Prime Speaker Zegana enters, draw cards equal to its power.
