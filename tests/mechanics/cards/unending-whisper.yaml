format: 1
name: Unending Whisper
mana_cost: "{U}"
colors: [blue]
types: [Sorcery]
keywords: [Harmonize]
text: |-
  Draw a card.
  Harmonize {5}{U}
