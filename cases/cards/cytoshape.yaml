format: 1
name: Cytoshape
mana_cost: "{1}{G}{U}"
colors: [blue, green]
types: [Instant]
text: |-
  Choose a nonlegendary creature on the battlefield. Target creature becomes a copy of that creature until end of turn.
