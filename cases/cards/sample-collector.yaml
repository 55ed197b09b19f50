format: 1
name: Sample Collector
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Troll, Detective]
power: "2"
toughness: "3"
keywords: [Collect evidence]
text: |-
  Whenever this creature attacks, you may collect evidence 3. When you do, put a +1/+1 counter on target creature you control.
