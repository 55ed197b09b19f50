format: 1
name: Growth Curve
mana_cost: "{G}{U}"
colors: [blue, green]
types: [Sorcery]
keywords: [Double]
text: |-
  Put a +1/+1 counter on target creature you control, then double the number of +1/+1 counters on that creature.
