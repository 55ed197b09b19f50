format: 1
name: Relentless Advance
mana_cost: "{3}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Amass]
text: |-
  Amass Zombies 3.
