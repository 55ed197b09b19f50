format: 1
name: Croaking Counterpart
mana_cost: "{1}{G}{U}"
colors: [blue, green]
types: [Sorcery]
keywords: [Flashback]
text: |-
  Create a token that's a copy of target non-Frog creature, except it's a 1/1 green Frog.
  Flashback {3}{G}{U}
