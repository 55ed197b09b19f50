format: 1
name: Venser's Diffusion
mana_cost: "{2}{U}"
colors: [blue]
types: [Instant]
text: |-
  Return target nonland permanent or suspended card to its owner's hand.
