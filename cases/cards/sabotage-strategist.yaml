format: 1
name: Sabotage Strategist
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Vedalken, Ranger]
power: "2"
toughness: "2"
keywords: [Exhaust, Flying, Vigilance]
text: |-
  Flying, vigilance
  Whenever one or more creatures attack you, those creatures get -1/-0 until end of turn.
  Exhaust — {5}{U}{U}: Put three +1/+1 counters on this creature.
