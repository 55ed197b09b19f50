format: 1
name: Fierce Invocation
mana_cost: "{4}{R}"
colors: [red]
types: [Sorcery]
keywords: [Manifest]
text: |-
  Manifest the top card of your library, then put two +1/+1 counters on it.
