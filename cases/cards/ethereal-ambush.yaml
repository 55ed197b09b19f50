format: 1
name: Ethereal Ambush
mana_cost: "{3}{G}{U}"
colors: [blue, green]
types: [Instant]
keywords: [Manifest]
text: |-
  Manifest the top two cards of your library.
