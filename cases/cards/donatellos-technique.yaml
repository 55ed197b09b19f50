format: 1
name: Donatello's Technique
mana_cost: "{2}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Sneak]
text: |-
  Sneak {U}
  Draw two cards.
