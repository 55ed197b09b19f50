format: 1
name: Eriette's Whisper
mana_cost: "{3}{B}"
colors: [black]
types: [Sorcery]
keywords: [Role token]
text: |-
  Target opponent discards two cards. Create a Wicked Role token attached to up to one target creature you control.
