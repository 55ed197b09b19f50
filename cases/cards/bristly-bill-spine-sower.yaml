format: 1
name: "Bristly Bill, Spine Sower"
mana_cost: "{1}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Plant, Druid]
power: "2"
toughness: "2"
keywords: [Double, Landfall]
text: |-
  Landfall — Whenever a land you control enters, put a +1/+1 counter on target creature.
  {3}{G}{G}: Double the number of +1/+1 counters on each creature you control.
