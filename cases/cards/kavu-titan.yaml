format: 1
name: Kavu Titan
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Kavu]
power: "2"
toughness: "2"
keywords: [Kicker]
text: |-
  Kicker {2}{G}
  If this creature was kicked, it enters with three +1/+1 counters on it and with trample.
